#include "formats/format.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/kind.h"

const BwFormat *const bw_formats[] = { &bw_format_boxw,
                                       &bw_format_bxa,
                                       &bw_format_bxb,
                                       &bw_format_sok,
                                       &bw_format_xsb,
                                       &bw_format_slc,
                                       NULL };

const BwFormat *
bw_format_by_name (const char *name)
{
  for (const BwFormat *const *format = bw_formats; *format; format++)
    if (g_ascii_strcasecmp ((*format)->name, name) == 0)
      return *format;
  return NULL;
}

const BwFormat *
bw_format_by_extension (const char *file_name)
{
  const char *dot = strrchr (file_name, '.');

  for (const BwFormat *const *format = bw_formats; dot && *format; format++)
    for (const char *const *extension = (*format)->extensions; *extension; extension++)
      if (g_ascii_strcasecmp (*extension, dot + 1) == 0)
        return *format;
  return NULL;
}

const char *
bw_format_label (const BwFormat *format)
{
  return _(format->label);
}

BwLoss
bw_format_losses (const BwFormat *format, const BwCollection *collection)
{
  return bw_loss_find (collection, format->cannot_hold)
         | (format->find_losses ? format->find_losses (collection) : BW_LOSS_NONE);
}

gboolean
bw_format_holds (const BwFormat *format, const BwLevel *level)
{
  return level->kind == &bw_box_kind || !(format->cannot_hold & BW_LOSS_MERGE_BOARDS);
}
