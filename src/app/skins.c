#include "app/skins.h"

#include "app/settings.h"
#include "document/store.h"
#include "export/surface.h"
#include "formats/replace-file.h"
#include "render/image.h"
#include "render/skin-sheet.h"

enum
{
  SHEET_TILE = 96
};

static BwSkin *current;
static gboolean is_loaded;
static struct
{
  GVariant *setting;
  GBytes *bytes; /* NULL for our own art */
} replaced;

static GFile *
dup_copy (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "boxwright", "skin", NULL);
}

static void
unload (void)
{
  g_clear_pointer (&current, bw_skin_unref);
  is_loaded = FALSE;
}

static BwSkin *
load_kept (void)
{
  g_autofree char *name = NULL;
  int side = 0;
  gboolean has_faces = FALSE;

  g_settings_get (bw_settings (), "skin", "(ssib)", &name, NULL, &side, &has_faces);
  if (!*name)
    return NULL;

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) copy = dup_copy ();
  g_autoptr (GBytes) bytes = bw_image_read (copy, name, BW_MOST_SKIN_PIXELS, &error);
  g_autoptr (BwSkin) skin = bytes ? bw_skin_new (bytes, name, side, &error) : NULL;

  if (!skin)
    g_message ("%s", error->message);
  return skin ? bw_skin_correct (skin, skin->side, has_faces) : NULL;
}

const BwSkin *
bw_current_skin (void)
{
  static gulong handler;

  if (!handler)
    handler = g_signal_connect (bw_settings (), "changed::skin", unload, NULL);
  if (!is_loaded)
    current = load_kept ();
  is_loaded = TRUE;
  return current;
}

char *
bw_skins_dup_name (void)
{
  char *name = NULL;

  g_settings_get (bw_settings (), "skin", "(ssib)", &name, NULL, NULL, NULL);
  return name;
}

static void
store (const char *name, const char *checksum, int side, gboolean has_faces)
{
  unload ();
  g_settings_set (bw_settings (), "skin", "(ssib)", name, checksum, side, has_faces);
}

gboolean
bw_skins_load (GFile *file, GError **error)
{
  g_autofree char *name = bw_file_dup_name (file);
  g_autoptr (GBytes) bytes = bw_image_read (file, name, BW_MOST_SKIN_PIXELS, error);
  g_autoptr (BwSkin) skin = bytes ? bw_skin_new (bytes, name, 0, error) : NULL;
  g_autoptr (GFile) copy = dup_copy ();
  g_autoptr (GFile) folder = g_file_get_parent (copy);

  if (!skin)
    return FALSE;
  /* If this fails, the write below fails too, and says why. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  g_clear_pointer (&replaced.setting, g_variant_unref);
  g_clear_pointer (&replaced.bytes, g_bytes_unref);
  replaced.setting = g_settings_get_value (bw_settings (), "skin");
  replaced.bytes = g_file_load_bytes (copy, NULL, NULL, NULL);
  if (!bw_replace_file (copy, bytes, NULL, error))
    return FALSE;

  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  store (name, checksum, skin->side, skin->has_faces);
  return TRUE;
}

void
bw_skins_undo_load (void)
{
  g_autoptr (GFile) copy = dup_copy ();

  if (!replaced.bytes)
    bw_skins_forget ();
  else if (bw_replace_file (copy, replaced.bytes, NULL, NULL))
    {
      unload ();
      g_settings_set_value (bw_settings (), "skin", replaced.setting);
    }
}

void
bw_skins_correct (int side, gboolean has_faces)
{
  g_autofree char *name = NULL;
  g_autofree char *checksum = NULL;

  g_settings_get (bw_settings (), "skin", "(ssib)", &name, &checksum, NULL, NULL);
  store (name, checksum, side, has_faces);
}

void
bw_skins_forget (void)
{
  g_autoptr (GFile) copy = dup_copy ();

  store ("", "", 0, FALSE);
  g_file_delete (copy, NULL, NULL);
}

gboolean
bw_skins_save_sheet (GFile *file, GError **error)
{
  g_autoptr (cairo_surface_t) sheet = bw_skin_draw_sheet (bw_theme_get (FALSE, FALSE), SHEET_TILE);
  g_autoptr (GBytes) bytes = bw_surface_encode_png (sheet, error);

  return bytes && bw_replace_file (file, bytes, NULL, error);
}
