/* What was found in a text of any alphabet or in a picture, before it enters a document. */
#pragma once

#include "core/collection.h"
#include "formats/format.h"
#include "formats/text/encoding.h"
#include "import/picture.h"

/* A value, which any thread may read. */
typedef struct
{
  gatomicrefcount refs;
  char *name;
  char *text;               /* the source in UTF-8 with LF, or NULL for a picture */
  cairo_surface_t *picture; /* or NULL for a text; only its pixels are read */
  BwLattice lattice;        /* of a picture's one grid */
  BwScan *scan;
  BwGuess *guess;
  BwEncoding encoding; /* of a text */
  /* If an ordinary reader read the file, all that it gave. The grids have no lines then, and the
   * text of a binary format is empty. */
  BwCollection *ordinary;
  const BwFormat *ordinary_format;
  gboolean is_whole; /* the levels hold all that the source does */
} BwImport;

/* These block, for up to some seconds. `name` is for messages. `given` may be NULL; its symbols
 * keep their roles, and only the rest are guessed. `encoding` is NULL to find it out. */
BwImport *bw_import_bytes (GBytes *bytes, const char *name, const char *encoding,
                           const BwLegend *given, BwProgress *progress, GError **error);
BwImport *bw_import_stream (GInputStream *stream, const char *name, const char *encoding,
                            const BwLegend *given, BwProgress *progress, GError **error);
/* For a picture that is decoded already. `lattice` is as for bw_picture_read(). */
BwImport *bw_import_picture (cairo_surface_t *picture, const char *name, const BwLattice *lattice,
                             BwProgress *progress, GError **error);
BwImport *bw_import_ref (const BwImport *import);
void bw_import_unref (BwImport *import);

/* An array of BwLevel, one for each grid, with empty margins cut. Those of an ordinary file keep
 * their margins, texts and solutions. */
GPtrArray *bw_import_dup_levels (const BwImport *import, const BwRoles *roles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwImport, bw_import_unref)
