#include "analysis/analysis.h"

typedef struct
{
  BwStudy study;
  BwLevelVerdict level;
  BwPositionVerdict position;
  BwOverlay overlay;
  BwVariants variants;
  BwRatings ratings;
  BwSolveAll all;
  BwAppraisal appraisal;
} Results;

struct _BwAnalysis
{
  GObject parent;
  Results results;
};

typedef enum
{
  VERDICT,
  FINDINGS,
  OVERLAY,
  VARIANTS,
  RATINGS,
  APPRAISAL,
  N_SIGNALS
} Signal;

typedef enum
{
  PROP_AUTOMATIC = 1,
  PROP_SECONDS,
  PROP_MEMORY,
  PROP_RANK
} Property;

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BwAnalysis, bw_analysis, G_TYPE_OBJECT)

const BwLevelVerdict *
bw_analysis_level_verdict (BwAnalysis *self)
{
  return &self->results.level;
}

const BwPositionVerdict *
bw_analysis_position_verdict (BwAnalysis *self)
{
  return &self->results.position;
}

const BwOverlay *
bw_analysis_overlay (BwAnalysis *self)
{
  return &self->results.overlay;
}

const BwVariants *
bw_analysis_variants (BwAnalysis *self)
{
  return &self->results.variants;
}

const BwRatings *
bw_analysis_ratings (BwAnalysis *self)
{
  return &self->results.ratings;
}

const BwSolveAll *
bw_analysis_batch (BwAnalysis *self)
{
  return &self->results.all;
}

const BwAppraisal *
bw_analysis_appraisal (BwAnalysis *self)
{
  return &self->results.appraisal;
}

const BwFindings *
bw_analysis_findings (BwAnalysis *self)
{
  return self->results.study.findings;
}

BwLimits
bw_analysis_limits (BwAnalysis *self)
{
  return self->results.study.limits;
}

static void
tell (BwAnalysis *self, Signal signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static void
on_verdict (gpointer analysis)
{
  BwAnalysis *self = analysis;

  bw_level_verdict_follow (&self->results.level);
  bw_appraisal_follow (&self->results.appraisal);
  bw_position_verdict_follow (&self->results.position, FALSE);
  if (bw_overlay_follow (&self->results.overlay))
    tell (self, OVERLAY);
  tell (self, VERDICT);
  tell (self, FINDINGS);
}

static void
on_overlay (gpointer analysis)
{
  BwAnalysis *self = analysis;

  if (self->results.overlay.has_told)
    {
      self->results.overlay.has_told = FALSE;
      on_verdict (self);
    }
  tell (self, OVERLAY);
}

static void
on_variants (gpointer self)
{
  tell (self, VARIANTS);
}

static void
on_ratings (gpointer self)
{
  tell (self, RATINGS);
}

static void
on_appraisal (gpointer self)
{
  tell (self, APPRAISAL);
}

void
bw_analysis_follow (BwAnalysis *self, const BwSubject *subject, gboolean has_moved)
{
  Results *results = &self->results;
  BwSubject old = results->study.subject;
  gboolean is_new = has_moved || subject->shown != results->level.level
                    || subject->level != old.level || subject->play != old.play;

  results->study.subject = *subject;
  if (is_new)
    {
      bw_level_verdict_follow (&results->level);
      bw_appraisal_follow (&results->appraisal);
      bw_position_verdict_follow (&results->position, has_moved);
    }

  gboolean has_new_overlay = bw_overlay_follow (&results->overlay);

  if (bw_variants_follow (&results->variants))
    tell (self, VARIANTS);
  if (has_new_overlay)
    tell (self, OVERLAY);
  if (is_new)
    tell (self, VERDICT);
}

void
bw_analysis_search (BwAnalysis *self)
{
  if (self->results.position.pushes)
    bw_position_verdict_search (&self->results.position);
  else
    bw_level_verdict_search (&self->results.level);
  if (self->results.overlay.stopped)
    bw_overlay_clear (&self->results.overlay);
  bw_analysis_set_overlay (self, self->results.overlay.mode);
  tell (self, VERDICT);
}

void
bw_analysis_stop (BwAnalysis *self)
{
  Results *results = &self->results;

  results->level.stopped = TRUE;
  results->overlay.stopped |= results->overlay.search.task != NULL;
  bw_search_cancel (&results->level.search);
  bw_position_verdict_stop (&results->position);
  bw_search_cancel (&results->overlay.search);
  bw_search_cancel (&results->variants.search);
  tell (self, VERDICT);
  tell (self, OVERLAY);
  tell (self, VARIANTS);
}

void
bw_analysis_set_overlay (BwAnalysis *self, BwOverlayMode mode)
{
  self->results.overlay.mode = mode;
  bw_overlay_follow (&self->results.overlay);
  tell (self, OVERLAY);
}

void
bw_analysis_forget_variants (BwAnalysis *self)
{
  bw_variants_clear (&self->results.variants);
  tell (self, VARIANTS);
}

char *
bw_analysis_dup_solution (BwAnalysis *self)
{
  char *lurd = g_strdup (bw_level_verdict_settle (&self->results.level));

  on_verdict (self);
  return lurd;
}

void
bw_analysis_add_win (BwAnalysis *self, const char *lurd)
{
  bw_position_verdict_add_win (&self->results.position, lurd);
}

const char *
bw_analysis_ask_hint (BwAnalysis *self)
{
  const char *objection = bw_position_verdict_ask_hint (&self->results.position);

  tell (self, VERDICT);
  return objection;
}

void
bw_analysis_go_back (BwAnalysis *self, BwRetreatFunc func, gpointer data)
{
  bw_position_verdict_go_back (&self->results.position, func, data);
}

const char *
bw_analysis_ask_variants (BwAnalysis *self, BwSuggestion suggestion)
{
  const char *objection = bw_variants_ask (&self->results.variants, suggestion);

  tell (self, VARIANTS);
  return objection;
}

void
bw_analysis_ask_variants_longer (BwAnalysis *self)
{
  bw_variants_go_longer (&self->results.variants);
  tell (self, VARIANTS);
}

void
bw_analysis_rate (BwAnalysis *self, const BwCollection *collection, BwRatedFunc then, gpointer data)
{
  if (collection)
    bw_ratings_start (&self->results.ratings, collection, then, data);
  else
    bw_search_cancel (&self->results.ratings.search);
  tell (self, RATINGS);
}

void
bw_analysis_solve_all (BwAnalysis *self, const BwCollection *collection)
{
  if (collection)
    bw_solve_all_start (&self->results.all, collection);
  else
    bw_search_cancel (&self->results.all.search);
  tell (self, FINDINGS);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  BwAnalysis *self = BW_ANALYSIS (object);
  BwStudy *study = &self->results.study;

  if (id == PROP_RANK)
    {
      BwRank rank = bw_rank_from_name (g_value_get_string (value));

      bw_variants_set_rank (&self->results.variants, MIN (rank, BW_RANK_DIFFICULTY));
      tell (self, VARIANTS);
      return;
    }
  if (id == PROP_SECONDS)
    study->limits.seconds = g_value_get_int (value);
  else if (id == PROP_MEMORY)
    study->limits.memory = (gsize) g_value_get_int (value) << 20;
  else
    study->automatic = g_value_get_boolean (value);
  if (!study->subject.level)
    return;
  if (!study->automatic)
    bw_analysis_stop (self);
  self->results.level.stopped = self->results.position.stopped = FALSE;
  on_verdict (self);
}

/* Only the rank can be read. */
static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_string (value, bw_rank_name (BW_ANALYSIS (object)->results.variants.rank));
}

static void
finalize (GObject *object)
{
  Results *results = &BW_ANALYSIS (object)->results;

  bw_level_verdict_clear (&results->level);
  bw_position_verdict_clear (&results->position);
  bw_overlay_clear (&results->overlay);
  bw_variants_clear (&results->variants);
  bw_ratings_clear (&results->ratings);
  bw_appraisal_clear (&results->appraisal);
  bw_search_cancel (&results->all.search);
  bw_findings_free (results->study.findings);
  G_OBJECT_CLASS (bw_analysis_parent_class)->finalize (object);
}

static void
bw_analysis_class_init (BwAnalysisClass *klass)
{
  static const char *const names[] = { "verdict",  "findings", "overlay",
                                       "variants", "ratings",  "appraisal" };
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT;
  GParamSpec *properties[] = {
    [PROP_AUTOMATIC] = g_param_spec_boolean ("automatic", NULL, NULL, FALSE, flags),
    [PROP_SECONDS] = g_param_spec_int ("seconds", NULL, NULL, 1, G_MAXINT, 5, flags),
    [PROP_MEMORY] = g_param_spec_int ("memory", NULL, NULL, 1, G_MAXINT, 1024, flags),
    [PROP_RANK] = g_param_spec_string ("rank", NULL, NULL, "difficulty", flags | G_PARAM_READABLE),
  };

  G_OBJECT_CLASS (klass)->set_property = set_property;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), G_N_ELEMENTS (properties), properties);
  for (Signal signal = 0; signal < N_SIGNALS; signal++)
    signals[signal] = g_signal_new (names[signal], BW_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
bw_analysis_init (BwAnalysis *self)
{
  Results *all = &self->results;

  *all = (Results){ { .findings = bw_findings_new () },
                    { &all->study, { &all->level, on_verdict, self } },
                    { &all->study, { &all->position, on_verdict, self }, &all->level },
                    { &all->study, { &all->overlay, on_overlay, self } },
                    { &all->study, { &all->variants, on_variants, self } },
                    { &all->study, { &all->ratings, on_ratings, self } },
                    { &all->study, { &all->all, on_verdict, self } },
                    { &all->level, { &all->appraisal, on_appraisal, self } } };
}
