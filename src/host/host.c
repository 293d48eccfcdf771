#include "host/host.h"

#include <gio/gio.h>
#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Programs and tests lie at most this far below the build folder. */
enum
{
  MAX_DEPTH = 3
};

static char *
find_in_build (const char *program_folder, const char *built)
{
  g_autofree char *folder = g_strdup (program_folder);

  for (int depth = 0; depth < MAX_DEPTH; depth++)
    {
      g_autofree char *marker = g_build_filename (folder, "meson-private", NULL);
      char *parent = g_path_get_dirname (folder);

      if (g_file_test (marker, G_FILE_TEST_IS_DIR))
        {
          g_free (parent);
          return g_build_filename (folder, built, NULL);
        }
      g_free (folder);
      folder = parent;
    }
  return NULL;
}

static char *
find_beside (const char *program_folder, const char *installed)
{
  g_autofree char *prefix = g_path_get_dirname (BW_BINDIR);
  g_autofree char *moved =
      g_str_has_prefix (installed, prefix)
          ? g_build_filename (program_folder, "..", installed + strlen (prefix), NULL)
          : NULL;

  return moved && g_file_test (moved, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&moved)
                                                          : g_strdup (installed);
}

char *
bw_host_find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program_folder = program ? g_path_get_dirname (program) : g_strdup (BW_BINDIR);
  char *folder = find_in_build (program_folder, built);

  return folder ? folder : find_beside (program_folder, installed);
}

void
bw_host_init_locale (void)
{
  g_autofree char *folder = bw_host_find_folder ("po", BW_LOCALEDIR);

  setlocale (LC_ALL, "");
  /* Under LANG=C, names and titles would turn into question marks. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
bw_host_init_memory (void)
{
#ifdef __GLIBC__
  /* Left alone, the threshold climbs to 32 MiB, and each array that grows leaves a hole behind. */
  mallopt (M_MMAP_THRESHOLD, 256 << 10);
  mallopt (M_TRIM_THRESHOLD, 2 << 20);
  /* What one thread frees, another can then use. */
  mallopt (M_ARENA_MAX, 1);
#endif
}
