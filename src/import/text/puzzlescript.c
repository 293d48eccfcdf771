#include "import/text/puzzlescript.h"

#include <string.h>

#include "import/text/words.h"

typedef enum
{
  PRELUDE,
  OBJECTS,
  LEGEND,
  SOUNDS,
  LAYERS,
  RULES,
  WINS,
  LEVELS,
  N_SECTIONS
} Section;

/* An object, or an entry of the legend. */
typedef struct
{
  char *name;
  GPtrArray *parts; /* of Thing, all defined earlier; NULL for an object */
  BwTraits traits;
} Thing;

typedef struct
{
  const char *text;
  guint number;
} Line;

typedef struct
{
  GArray *sections[N_SECTIONS]; /* of Line */
  gboolean is_case_sensitive;
  GPtrArray *things;
  GHashTable *names;
  gboolean knows_roles;
  BwGridSet *finding;
} Game;

static void
free_thing (Thing *thing)
{
  g_free (thing->name);
  g_clear_pointer (&thing->parts, g_ptr_array_unref);
  g_free (thing);
}

static char *
dup_key (const Game *self, const char *name)
{
  return self->is_case_sensitive ? g_strdup (name) : g_utf8_strdown (name, -1);
}

static Thing *
find_thing (const Game *self, const char *name)
{
  g_autofree char *key = dup_key (self, name);

  return g_hash_table_lookup (self->names, key);
}

static Thing *
add_thing (Game *self, const char *name, GPtrArray *parts)
{
  Thing *thing = g_memdup2 (&(Thing){ g_strdup (name), parts }, sizeof (Thing));

  g_ptr_array_add (self->things, thing);
  g_hash_table_insert (self->names, dup_key (self, name), thing);
  return thing;
}

static GStrv
split (const char *text, const char *separators)
{
  GStrv words = g_strsplit_set (text, separators, -1);
  guint count = 0;

  for (guint i = 0; words[i]; i++)
    if (*words[i])
      words[count++] = words[i];
    else
      g_free (words[i]);
  words[count] = NULL;
  return words;
}

static const Line *
get_line (const Game *self, Section section, guint index)
{
  const GArray *lines = self->sections[section];

  return index < lines->len ? &g_array_index (lines, Line, index) : NULL;
}

static gboolean
is_message (const char *text)
{
  return g_ascii_strncasecmp (text, "message", strlen ("message")) == 0;
}

/* Comments are in round brackets, and nest. Returns whether the line had one. */
static gboolean
remove_comments (char *line, guint *depth)
{
  gboolean had_comment = *depth > 0;
  char *to = line;

  if (*depth == 0 && is_message (line))
    return FALSE;
  for (const char *at = line; *at; at++)
    if (*at == '(')
      had_comment = ++*depth > 0;
    else if (*at == ')' && *depth > 0)
      --*depth;
    else if (*depth == 0)
      *to++ = *at;
  *to = '\0';
  return had_comment;
}

/* The lines point into `text`, which is cut up. */
static void
read_sections (Game *self, char *text)
{
  static const char *const names[] = {
    NULL, "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels"
  };
  Section section = PRELUDE;
  guint depth = 0;

  for (guint number = 1; text; number++)
    {
      char *line = text;
      Section next = OBJECTS;

      if ((text = strchr (line, '\n')))
        *text++ = '\0';

      gboolean had_comment = remove_comments (g_strchug (line), &depth);

      g_strstrip (line);
      while (next < N_SECTIONS && g_ascii_strcasecmp (line, names[next]) != 0)
        next++;
      if (next < N_SECTIONS)
        section = next;
      else if (section == PRELUDE)
        self->is_case_sensitive |= g_ascii_strcasecmp (line, "case_sensitive") == 0;
      else if (*line ? line[strspn (line, "=")] != '\0' : !had_comment)
        g_array_append_vals (self->sections[section], &(Line){ line, number }, 1);
    }
}

static gboolean
is_sprite_row (const char *text)
{
  return !text[strspn (text, ".0123456789")];
}

/* Each has a line with its name and any aliases, one with its colours, and maybe a sprite. */
static void
read_objects (Game *self)
{
  gboolean expects_colours = FALSE;
  const Line *line = NULL;

  for (guint i = 0; (line = get_line (self, OBJECTS, i)); i++)
    {
      if (is_sprite_row (line->text))
        continue;
      expects_colours = !expects_colours;
      if (!expects_colours)
        continue;

      g_auto (GStrv) words = split (line->text, " \t");
      Thing *object = add_thing (self, words[0], NULL);

      for (char **alias = words + 1; *alias; alias++)
        g_ptr_array_add (add_thing (self, *alias, g_ptr_array_new ())->parts, object);
    }
}

static void
read_legend (Game *self)
{
  const Line *line = NULL;

  for (guint i = 0; (line = get_line (self, LEGEND, i)); i++)
    {
      const char *equals = *line->text ? strchr (line->text + 1, '=') : NULL;

      if (!equals)
        continue;

      g_autofree char *name = g_strchomp (g_strndup (line->text, equals - line->text));
      g_auto (GStrv) words = split (equals + 1, " \t");
      GPtrArray *parts = g_ptr_array_new ();

      for (char **word = words; *word; word++)
        if (!bw_word_is_among (*word, "and or") && find_thing (self, *word))
          g_ptr_array_add (parts, find_thing (self, *word));
      add_thing (self, name, parts);
    }
}

/* What is said of a group holds for its members; and a symbol is all that its parts are. */
static void
spread_traits (Game *self, gboolean down)
{
  for (guint i = 0; i < self->things->len; i++)
    {
      Thing *thing = self->things->pdata[down ? self->things->len - 1 - i : i];

      if (!down && thing->parts)
        thing->traits = 0;
      for (guint k = 0; thing->parts && k < thing->parts->len; k++)
        if (down)
          ((Thing *) thing->parts->pdata[k])->traits |= thing->traits;
        else
          thing->traits |= ((Thing *) thing->parts->pdata[k])->traits;
    }
}

static BwTraits
traits_of (const Game *self, const char *name)
{
  const Thing *thing = find_thing (self, name);

  return thing ? thing->traits : 0;
}

static gboolean
mark (Game *self, const char *name, BwTraits traits)
{
  Thing *thing = find_thing (self, name);

  if (thing)
    thing->traits |= traits;
  return thing != NULL;
}

/* A box is what stands before the moving player, and moves then too:
 * [ > Player | Crate ] -> [ > Player | > Crate ] */
static gboolean
mark_pushed (Game *self, const char *rule)
{
  g_auto (GStrv) words = split (rule, " \t[]");
  guint count = g_strv_length (words);

  for (guint i = 0; i + 10 <= count; i++)
    {
      char **at = words + i;

      if (g_str_equal (at[0], ">") && traits_of (self, at[1]) & BW_IS_MAN
          && g_str_equal (at[2], "|") && g_str_equal (at[4], "->") && g_str_equal (at[8], ">")
          && find_thing (self, at[3]) == find_thing (self, at[9]))
        return mark (self, at[3], BW_IS_BOX);
    }
  return FALSE;
}

/* "All Target on Crate", or the other way round. */
static gboolean
mark_goal (Game *self, const char *condition)
{
  g_auto (GStrv) words = split (condition, " \t");

  if (g_strv_length (words) != 4 || g_ascii_strcasecmp (words[0], "all") != 0
      || !((traits_of (self, words[1]) ^ traits_of (self, words[3])) & BW_IS_BOX))
    return FALSE;
  return mark (self, words[traits_of (self, words[1]) & BW_IS_BOX ? 3 : 1], BW_IS_SLOT);
}

/* What shares the player's layer blocks him. */
static gboolean
mark_walls (Game *self, const char *layer)
{
  g_auto (GStrv) words = split (layer, " \t,");
  BwTraits all = 0;

  for (char **word = words; *word; word++)
    all |= traits_of (self, *word);
  for (char **word = words; *word && all & BW_IS_MAN; word++)
    mark (self, *word, BW_IS_WALL);
  return (all & BW_IS_MAN) != 0;
}

/* Where no line tells of the trait, the objects' names do. Returns whether any object has it. */
static gboolean
find_trait (Game *self, Section section, gboolean (*read) (Game *self, const char *text),
            BwTraits trait)
{
  gboolean is_told = FALSE;
  gboolean is_named = FALSE;
  const Line *line = NULL;

  for (guint i = 0; (line = get_line (self, section, i)); i++)
    is_told |= read (self, line->text);
  for (guint i = 0; !is_told && i < self->things->len; i++)
    {
      Thing *thing = self->things->pdata[i];

      if (!thing->parts && bw_name_traits (thing->name) & trait)
        is_named = mark (self, thing->name, trait);
    }
  /* The groups keep only what their members have, lest it spread to the others. */
  for (guint i = 0; i < self->things->len; i++)
    if (((Thing *) self->things->pdata[i])->parts)
      ((Thing *) self->things->pdata[i])->traits &= trait;
  spread_traits (self, TRUE);
  spread_traits (self, FALSE);
  return is_told || is_named;
}

static void
find_roles (Game *self)
{
  gboolean has_man = mark (self, "player", BW_IS_MAN) || mark (self, "Player", BW_IS_MAN);

  spread_traits (self, TRUE);
  spread_traits (self, FALSE);

  gboolean has_box = find_trait (self, RULES, mark_pushed, BW_IS_BOX);
  gboolean has_slot = find_trait (self, WINS, mark_goal, BW_IS_SLOT);

  self->knows_roles =
      find_trait (self, LAYERS, mark_walls, BW_IS_WALL) && has_man && has_box && has_slot;
}

static guint8
add_symbol (Game *self, const char *at)
{
  g_autofree char *glyph = g_utf8_substring (at, 0, 1);
  const Thing *thing = find_thing (self, glyph);
  BwScan *scan = self->finding->scan;
  guint8 symbol = bw_scan_add_symbol (scan, thing ? thing->name : glyph);

  if (symbol && thing && (self->knows_roles || thing->traits & BW_IS_MAN))
    scan->symbols[symbol].stated = bw_traits_role (thing->traits | BW_IS_LAND);
  return symbol;
}

static void
add_level (Game *self, guint first, guint end, const char *title)
{
  BwLines lines = { get_line (self, LEVELS, first)->number,
                    get_line (self, LEVELS, end - 1)->number };
  glong width = 0;
  gboolean is_whole = TRUE;

  for (guint y = first; y < end; y++)
    width = MAX (width, g_utf8_strlen (get_line (self, LEVELS, y)->text, -1));

  g_autoptr (BwMap) map = bw_grid_set_start_grid (self->finding, width, end - first, lines);

  for (int y = 0; map && y < map->height; y++)
    {
      guint8 *cell = map->cells + (gsize) y * map->width;

      for (const char *at = get_line (self, LEVELS, first + y)->text; *at;
           at = g_utf8_next_char (at))
        is_whole &= (*cell++ = add_symbol (self, at)) != BW_NO_SYMBOL;
    }
  if (map && is_whole)
    bw_scan_add_grid (self->finding->scan, map, title, lines.line, lines.last_line);
  else
    bw_grid_set_leave_out (self->finding, lines);
}

/* A game may stand in a string of a program, which goes on after it. */
static gboolean
is_row (const Game *self, const char *text)
{
  int balance = 0;

  for (const char *at = text; *at; at = g_utf8_next_char (at))
    {
      g_autofree char *glyph = g_utf8_substring (at, 0, 1);

      if (*at == ' ')
        return FALSE;
      balance += find_thing (self, glyph) ? 1 : -1;
    }
  return balance > 0;
}

static void
read_levels (Game *self)
{
  const char *title = NULL;
  guint first = 0;

  for (guint i = 0; i <= self->sections[LEVELS]->len; i++)
    {
      const Line *line = get_line (self, LEVELS, i);

      if (line && !is_message (line->text) && is_row (self, line->text))
        continue;
      if (first < i)
        add_level (self, first, i, g_steal_pointer (&title));
      if (line && is_message (line->text))
        title = line->text + strlen ("message") + strspn (line->text + strlen ("message"), " \t");
      first = i + 1;
    }
}

static gboolean
has_heading (const char *text, const char *name)
{
  for (const char *line = text; line; line = strchr (line, '\n'))
    if (g_ascii_strncasecmp (line += strspn (line, " \t\n"), name, strlen (name)) == 0)
      return TRUE;
  return FALSE;
}

BwGridSet *
bw_puzzlescript_find (const char *text)
{
  if (!has_heading (text, "collisionlayers"))
    return NULL;

  g_autofree char *copy = g_strdup (text);
  g_autoptr (GPtrArray) things = g_ptr_array_new_with_free_func ((GDestroyNotify) free_thing);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (BwGridSet) finding = bw_grid_set_new ();
  Game self = { .things = things, .names = names, .finding = finding };

  for (Section section = 0; section < N_SECTIONS; section++)
    self.sections[section] = g_array_new (FALSE, FALSE, sizeof (Line));
  read_sections (&self, copy);
  read_objects (&self);
  read_legend (&self);
  find_roles (&self);
  read_levels (&self);
  for (Section section = 0; section < N_SECTIONS; section++)
    g_array_unref (self.sections[section]);
  finding->scan->format = "puzzlescript";
  finding->trusts_roles = TRUE;
  return things->len > 0 && (finding->scan->grids->len > 0 || finding->excess)
             ? g_steal_pointer (&finding)
             : NULL;
}
