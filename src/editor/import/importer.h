/* An import in progress: what was found, and the user's changes to it. The document knows nothing
 * of it until it is confirmed. It shows one level at a time, the page. */
#pragma once

#include "analysis/summary.h"
#include "editor/editor.h"
#include "import/import.h"

typedef enum
{
  BW_IMPORT_ADDED, /* by Import or Paste */
  BW_IMPORT_OPENED,
  BW_IMPORT_DROPPED
} BwImportWay;

/* What is being imported. It has an `import`, or else a picture in which no level was found. */
typedef struct
{
  BwImportWay way;
  char *name;
  GFile *file;              /* NULL for the clipboard */
  cairo_surface_t *picture; /* NULL for a text; only its pixels are read */
  gboolean looks_like_skin;
  BwImport *import;
  char *refusal;
} BwImportSource;

/* The level that is shown, among those that were found. */
typedef struct
{
  guint index, count;
  const BwGrid *grid;
  BwLevel *level; /* the grid as it is read now, with its margins */
  BwCheckResult *checks;
  BwSummary verdict;
} BwImportPage;

#define BW_TYPE_IMPORTER (bw_importer_get_type ())
G_DECLARE_FINAL_TYPE (BwImporter, bw_importer, BW, IMPORTER, GObject)

/* Takes what `source` holds. Signals: "read" when the symbols are new, and then "changed", which
 * follows every other change too. */
BwImporter *bw_importer_new (BwEditor *editor, BwImportSource source);
void bw_import_source_clear (BwImportSource *source);
const BwImportSource *bw_importer_source (BwImporter *self);
/* Ends its work in the background. */
void bw_importer_stop (BwImporter *self);

/* NULL for a text, and for a picture that has no grid yet. */
const BwLattice *bw_importer_lattice (BwImporter *self);
BwPoint bw_importer_picture_size (BwImporter *self);
/* Reads the picture again, in the background. The changes to roles and cells go then. */
void bw_importer_set_lattice (BwImporter *self, const BwLattice *lattice);
gboolean bw_importer_is_reading (BwImporter *self);

/* Undo and redo of changes to the grid, the roles and the cells. They turn to the page on which the
 * change was made. */
gboolean bw_importer_can_undo (BwImporter *self);
gboolean bw_importer_can_redo (BwImporter *self);
void bw_importer_undo (BwImporter *self);
void bw_importer_redo (BwImporter *self);

/* The remaining functions need a source that has an import. */
const BwImportPage *bw_importer_page (BwImporter *self);
void bw_importer_set_page (BwImporter *self, guint index);

BwCellRole bw_importer_role (BwImporter *self, guint8 symbol);
void bw_importer_set_role (BwImporter *self, guint8 symbol, BwCellRole role);
void bw_importer_swap_boxes_and_slots (BwImporter *self);
/* For one cell of the page; BW_NO_ROLE gives it back to its symbol. */
void bw_importer_correct (BwImporter *self, BwPoint at, BwCellRole role);
gboolean bw_importer_is_corrected (BwImporter *self, BwPoint at);

/* Adds the levels in one undo step, and offers a text's legend for export. A text that was opened
 * gets a document of its own. Returns FALSE, and does nothing, while there is no result. */
gboolean bw_importer_confirm (BwImporter *self);
