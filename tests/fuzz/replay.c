/* Gives every reader and Import the sample files, and the inputs with which a fuzzer once found a
 * fault. */
#include "fuzz/target.h"
#include "support/support.h"

static void
test_file (gconstpointer path)
{
  g_autoptr (GBytes) bytes = read_bytes (path);

  for (const BwFormat *const *format = bw_formats; *format; format++)
    check_input (*format, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  check_import (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
add_folder (const char *folder)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, folder, NULL);
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);

  g_assert_nonnull (files);
  for (const char *name; (name = g_dir_read_name (files));)
    {
      g_autofree char *test = g_strdup_printf ("/%s/%s", folder, name);

      g_test_add_data_func_full (test, g_test_build_filename (G_TEST_DIST, folder, name, NULL),
                                 test_file, g_free);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_folder ("samples/inputs");
  add_folder ("fuzz/findings");
  return g_test_run ();
}
