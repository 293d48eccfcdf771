#include "formats/xml/boxw.h"

#include <glib/gi18n-lib.h>

#include "core/kind.h"

const char *const bw_boxw_text_elements[BW_N_TEXTS] = { "title", "author", "notes", "comments" };

const BwFormat bw_format_boxw = {
  .name = "boxw",
  .label = N_ ("Boxwright project"),
  .extensions = { "boxw" },
  .storage = BW_STORAGE_XML,
  .recognise = bw_boxw_recognise,
  .read = bw_boxw_read,
  .write = bw_boxw_write,
  .kinds = bw_kinds,
};
