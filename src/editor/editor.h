/* What one window is doing with its document: the level, the tool, and the interaction. */
#pragma once

#include "analysis/analysis.h"
#include "document/document.h"
#include "editor/interactions/interaction.h"
#include "editor/interactions/kept-games.h"
#include "editor/levels/level-selection.h"
#include "editor/tools/tool.h"

#define BW_TYPE_EDITOR (bw_editor_get_type ())
G_DECLARE_FINAL_TYPE (BwEditor, bw_editor, BW, EDITOR, GObject)

/* Signals: "switched" to another level altogether, "moved" for an action in the playtest, and
 * "removed" (const char *) for a step that took something away. */
BwEditor *bw_editor_new (BwDocument *document);
BwDocument *bw_editor_document (BwEditor *self);
BwLevelSelection *bw_editor_levels (BwEditor *self);
BwAnalysis *bw_editor_analysis (BwEditor *self);

/* Each of these is a property too. */
const GArray *bw_editor_picked (BwEditor *self); /* notified also when any level has changed */
const BwLevel *bw_editor_level (BwEditor *self);
const BwLevel *bw_editor_shown (BwEditor *self);        /* the level with the interaction's edit */
const BwCheckResult *bw_editor_checks (BwEditor *self); /* of that */
const GArray *bw_editor_faults (BwEditor *self);        /* the cells of a problem, or NULL */
BwRect bw_editor_selection (BwEditor *self);            /* of width 0 if there is none */
BwPoint bw_editor_cursor (BwEditor *self);
const BwPoint *bw_editor_pointer (BwEditor *self); /* NULL unless it is on the canvas */
guint bw_editor_pen (BwEditor *self);
const BwTool *bw_editor_tool (BwEditor *self);
BwSymmetry bw_editor_symmetry (BwEditor *self);
guint bw_editor_speed (BwEditor *self);                /* of the timeline, in moves a second */
BwInteraction *bw_editor_interaction (BwEditor *self); /* or NULL */
const BwPlay *bw_editor_play (BwEditor *self);         /* NULL in design mode */

/* `picked` is as for bw_level_selection_set(). */
void bw_editor_pick_levels (BwEditor *self, const GArray *picked, guint current);
/* At once, however long that takes; see bw_editor_ask_query(). */
void bw_editor_set_query (BwEditor *self, const BwLevelQuery *query);
void bw_editor_set_faults (BwEditor *self, GArray *cells);
void bw_editor_set_selection (BwEditor *self, BwRect cells);
void bw_editor_set_cursor (BwEditor *self, BwPoint at);
void bw_editor_set_pointer (BwEditor *self, const BwPoint *at);
void bw_editor_set_pen (BwEditor *self, guint pen);
/* NULL brings back the last one that paints. */
void bw_editor_set_tool (BwEditor *self, const BwTool *tool);
void bw_editor_set_symmetry (BwEditor *self, BwSymmetry symmetry);
void bw_editor_set_speed (BwEditor *self, guint speed);

typedef struct BwChange BwChange;

/* One undo step. Its function runs after the interaction has been finished. */
struct BwChange
{
  const char *name;
  /* One of the two. It returns the next state, or NULL for no change. */
  BwLevel *(*edit_level) (BwChange *change);
  BwCollection *(*edit) (BwChange *change);
  gconstpointer data;
  guint value;
  const char *run; /* see bw_document_commit() */

  /* For the function to read. */
  BwEditor *editor;
  const BwCollection *collection;
  const BwLevel *level;
  const GArray *picked;

  /* For it to set, where need be. */
  GError *error;       /* becomes a notice */
  const char *news;    /* likewise */
  const char *removal; /* news of a loss, which comes with an offer to undo it */
  guint show;          /* the level to be on afterwards; it starts as the current one */
  GArray *pick;
  BwRect selection; /* in the cells of `level` */
};

/* The one way to change the document. Returns whether it did. */
gboolean bw_editor_commit (BwEditor *self, BwChange change);

/* For the interactions. This takes a copy of one, of `size` bytes, in place of any other. */
BwInteraction *bw_editor_begin (BwEditor *self, const BwInteraction *interaction, gsize size);
/* Tells of a change in the interaction. `shown` may be NULL, to keep that. */
void bw_editor_update (BwEditor *self, const BwLevel *shown, gboolean has_moved);
/* Commits what it shows, if that is an edit, and ends it. A playtest goes on. */
void bw_editor_finish (BwEditor *self);
/* Ends it, and forgets what it shows. */
void bw_editor_end (BwEditor *self);
/* Puts another game in the place of the playtest's. bw_editor_update() then tells of it. */
void bw_editor_set_play (BwEditor *self, BwPlay *play);
BwKeptGames *bw_editor_games (BwEditor *self);

static inline const BwCollection *
bw_editor_collection (BwEditor *self)
{
  return bw_document_peek (bw_editor_document (self));
}

static inline guint
bw_editor_index (BwEditor *self)
{
  return bw_level_selection_current (bw_editor_levels (self));
}

static inline void
bw_editor_go_to (BwEditor *self, guint index)
{
  bw_editor_pick_levels (self, NULL, index);
}

/* The map that the canvas shows, in either mode. */
static inline const BwMap *
bw_editor_map (BwEditor *self)
{
  return bw_editor_play (self) ? bw_editor_play (self)->map : bw_editor_shown (self)->map;
}

static inline const BwResults *
bw_editor_results (BwEditor *self)
{
  return bw_analysis_results (bw_editor_analysis (self));
}

/* News, or a refusal. NULL says nothing. */
static inline void
bw_editor_notice (BwEditor *self, const char *text)
{
  if (text)
    bw_document_notice (bw_editor_document (self), text);
}
