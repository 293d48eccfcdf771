/* What one window is doing with its document: the level, the pen, a gesture, a playtest.
 *
 * Widgets read its fields, call its functions, and redraw on its "changed" signal. */
#pragma once

#include "app/model/document.h"
#include "app/tools/tool.h"
#include "core/play.h"

/* The argument of "changed". */
typedef enum
{
  BW_CHANGE_COLLECTION = 1 << 0, /* another snapshot */
  BW_CHANGE_PICKED = 1 << 1,
  BW_CHANGE_SWITCH = 1 << 2, /* another level altogether */
  BW_CHANGE_LEVEL = 1 << 3,  /* another `level`, also by an edit */
  BW_CHANGE_BOARD = 1 << 4,  /* what the canvas shows, or the report */
  BW_CHANGE_MODE = 1 << 5,
  BW_CHANGE_MOVE = 1 << 6, /* an action in the playtest */
  BW_CHANGE_PEN = 1 << 7,  /* or the tool, or the symmetry */
  BW_CHANGE_CURSOR = 1 << 8,
  BW_CHANGE_POINTER = 1 << 9,    /* or the selection */
  BW_CHANGE_PLAYBACK = 1 << 10,  /* the timeline runs, or has paused */
  BW_CHANGE_VERDICT = 1 << 11,   /* of any level, or of the playtest's position */
  BW_CHANGE_ASSISTANT = 1 << 12, /* its overlay, variants or locks */
  BW_CHANGE_ALL = (1 << 13) - 1,
} BwChange;

typedef struct BwLiveVerdict BwLiveVerdict;
typedef struct BwOverlay BwOverlay;
typedef struct BwProposals BwProposals;
typedef struct BwProspect BwProspect;

#define BW_TYPE_EDITOR (bw_editor_get_type ())
G_DECLARE_FINAL_TYPE (BwEditor, bw_editor, BW, EDITOR, GObject)

struct _BwEditor
{
  GObject parent;
  BwDocument *document;

  guint index;
  GArray *picked; /* rising indices, with `index` among them */
  BwLevel *level;
  BwLevel *shown;   /* `level` with the gesture's edit */
  BwReport *report; /* of `shown` */
  GArray *faults;   /* the cells of the problem that was clicked, or NULL */

  guint8 pen;
  const BwTool *tool;
  const BwTool *paint_tool; /* the last one that paints, which choosing a pen brings back */
  BwSymmetry symmetry;
  BwRect selection;   /* of width 0 if there is none */
  BwMap *floating;    /* a pasted piece that is not dropped yet, or NULL */
  BwGesture gesture;  /* with no path while there is none */
  guint shown_length; /* how much of the path `shown` reflects */
  BwPoint cursor, pointer;
  gboolean has_pointer;

  BwPlay *play;      /* NULL in design mode */
  BwPlay *left_play; /* the last one, so that a save can still keep its game */
  guint playback;    /* the timer, while the timeline runs */
  guint speed;       /* of that, in moves a second */
  BwMark hidden_marks;

  BwLiveVerdict *live;
  BwProspect *prospect;
  BwOverlay *overlay;
  BwProposals *proposals;
};

/* The other signal is "notice" (const char *text), for news and refusals. */
BwEditor *bw_editor_new (BwDocument *document);
void bw_editor_changed (BwEditor *self, BwChange changes);
void bw_editor_notice (BwEditor *self, const char *text);

const BwCollection *bw_editor_collection (BwEditor *self);
/* The map that the canvas shows, in either mode. */
const BwMap *bw_editor_map (BwEditor *self);
char *bw_editor_describe_cell (BwEditor *self, BwPoint at);

void bw_editor_go_to (BwEditor *self, guint index);
void bw_editor_pick_levels (BwEditor *self, const GArray *indices, guint current);
void bw_editor_show_faults (BwEditor *self, GArray *cells);
void bw_editor_set_pointer (BwEditor *self, const BwPoint *at);
void bw_editor_set_cursor (BwEditor *self, BwPoint at);

/* Of an edit, or of a move in the playtest. */
gboolean bw_editor_can_undo (BwEditor *self);
gboolean bw_editor_can_redo (BwEditor *self);
void bw_editor_undo (BwEditor *self);
void bw_editor_redo (BwEditor *self);

/* One undo step, which ends on the level with index `show`. See bw_document_commit() for `run`. */
void bw_editor_commit (BwEditor *self, const BwCollection *next, const char *name, guint show,
                       const char *run);
/* Replaces the current level, unless `next` is that very level. */
void bw_editor_commit_level (BwEditor *self, const BwLevel *next, const char *name,
                             const char *run);
/* Shows a level in the making in place of the current one. */
void bw_editor_preview (BwEditor *self, const BwLevel *level);
