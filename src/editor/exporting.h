/* Exporting: a copy in another format, which leaves every open document and its file as they are.
 */
#pragma once

#include "editor/editor.h"
#include "export/picture.h"

/* It has a level format or a picture format. */
typedef struct
{
  const BwFormat *format;
  const BwPictureFormat *picture;
  const char *encoding; /* NULL for UTF-8 */
  gboolean picked_only;
  const BwSkin *skin; /* of a picture; or NULL */
} BwExportChoice;

/* Asks where to. The format comes first, since the portal takes no other extension later. */
void bw_editor_export (BwEditor *self, const BwExportChoice *choice);
/* What such an export leaves out, and which of its levels are unsolvable, a line each. */
char *bw_editor_describe_export (BwEditor *self, const BwExportChoice *choice);
