#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/replace-file.h"
#include "support/support.h"

static int sync_fault, syncs;

/* Takes the place of libc's, to count and to fail. */
int
fsync (int fd)
{
  syncs++;
  errno = sync_fault;
  return sync_fault ? -1 : (int) syscall (SYS_fsync, fd);
}

static gboolean
replace (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return bw_replace_file (file, bytes, NULL, error);
}

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_fails_whole (const char *path, int cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (replace (path, "the new text, which is longer", &error));
  g_assert_cmpstr (error->message, ==, g_strerror (cause));

  g_autofree char *text = read_text (path);
  g_autoptr (GDir) folder = g_dir_open (scratch_path ("."), 0, NULL);

  g_assert_cmpstr (text, ==, "old");
  g_assert_true (g_dir_read_name (folder) && !g_dir_read_name (folder));
}

static void
test_write_cut_short (void)
{
  const char *path = scratch_file ("a", "old");
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, limit.rlim_max });
  assert_fails_whole (path, EFBIG);
  setrlimit (RLIMIT_FSIZE, &limit);
}

static void
test_full_disk_at_sync (void)
{
  const char *path = scratch_file ("a", "old");

  sync_fault = ENOSPC;
  assert_fails_whole (path, ENOSPC);
  sync_fault = 0;
}

static void
test_read_only_and_vanished (void)
{
  const char *path = scratch_file ("a", "old");
  g_autoptr (GError) error = NULL;

  g_chmod (path, 0444);
  assert_fails_whole (path, EACCES);
  g_assert_false (replace (scratch_path ("gone/a"), "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_keeps_links_and_permissions (void)
{
  const char *path = scratch_file ("a", "old");
  GStatBuf status;

  g_chmod (path, 0662);
  g_assert_no_errno (symlink ("a", scratch_path ("link")));
  syncs = 0;
  g_assert_true (replace (scratch_path ("link"), "new", NULL));
  g_assert_cmpint (syncs, ==, 2);

  g_autofree char *text = read_text (path);

  g_assert_cmpstr (text, ==, "new");
  g_assert_true (g_file_test (scratch_path ("link"), G_FILE_TEST_IS_SYMLINK));
  g_stat (path, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0662);
}

static void
test_200_kills (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autofree char *short_text = g_strnfill (100000, 'a');
  g_autofree char *long_text = g_strnfill (300000, 'b');
  const char *path = scratch_file ("a", short_text);

  for (int round = 0; round < 200; round++)
    {
      int ready[2];
      char byte = 0;

      g_assert_no_errno (pipe (ready));

      pid_t child = fork ();

      g_assert_cmpint (child, >=, 0);
      if (child == 0)
        {
          /* One save is through before the clock starts, so that each kill hits a save. */
          for (int i = round; replace (path, i % 2 ? short_text : long_text, NULL); i++)
            close (i == round ? ready[1] : -1);
          _exit (1);
        }
      close (ready[1]);
      g_assert_cmpint (read (ready[0], &byte, 1), ==, 0);
      close (ready[0]);
      g_usleep (g_rand_int_range (rand, 0, 5000));
      kill (child, SIGKILL);

      int status = 0;

      waitpid (child, &status, 0);
      g_assert_true (WIFSIGNALED (status));

      g_autofree char *text = read_text (path);

      g_assert_true (g_str_equal (text, short_text) || g_str_equal (text, long_text));
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/formats/saving/write-cut-short", test_write_cut_short);
  g_test_add_func ("/formats/saving/full-disk-at-sync", test_full_disk_at_sync);
  g_test_add_func ("/formats/saving/read-only-and-vanished", test_read_only_and_vanished);
  g_test_add_func ("/formats/saving/keeps-links-and-permissions", test_keeps_links_and_permissions);
  g_test_add_func ("/formats/saving/200-kills", test_200_kills);
  return g_test_run ();
}
