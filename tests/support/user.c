#include "support/user.h"

GQueue prompts;
char *last_notice;

static char *private_folder;
static GPtrArray *documents; /* of this test, while they live */

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for a wrapped function */
guint __real_g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data);
guint __wrap_g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data);

guint
__wrap_g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data)
{
  return __real_g_timeout_add_once (interval / 100, function, data);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void
add_prompt (const char *first, const char *second, Prompt prompt)
{
  prompt.text = g_strjoin ("\n", first, second, NULL);
  g_queue_push_tail (&prompts, g_memdup2 (&prompt, sizeof prompt));
}

static void
on_ask (BwPrompts *source, const BwQuestion *question)
{
  add_prompt (question->heading, question->body, (Prompt){ .question = *question });
}

static void
on_choose_file (BwPrompts *source, const BwFileRequest *request)
{
  add_prompt (request->title, request->name, (Prompt){ .request = *request });
}

static void
on_notice (BwPrompts *source, const char *text)
{
  g_free (last_notice);
  last_notice = g_strdup (text);
}

static void
forget_document (gpointer unused, GObject *document)
{
  g_ptr_array_remove (documents, document);
}

static void
on_editors_changed (GListModel *editors, guint position, guint removed, guint added)
{
  g_autoptr (BwEditor) editor = added ? g_list_model_get_item (editors, position) : NULL;

  if (!editor)
    return;
  g_ptr_array_add (documents, bw_editor_document (editor));
  g_object_weak_ref (G_OBJECT (bw_editor_document (editor)), forget_document, NULL);
  g_object_connect (bw_editor_prompts (editor), "signal::ask", on_ask, NULL, "signal::choose-file",
                    on_choose_file, NULL, "signal::notice", on_notice, NULL, NULL);
}

void
init_user (int *argc, char ***argv)
{
  private_folder = use_private_folder ();
  init_tests (argc, argv);
  documents = g_ptr_array_new ();
  g_signal_connect (bw_workspace (), "items-changed", G_CALLBACK (on_editors_changed), NULL);
}

static void
run_test (gconstpointer test)
{
  ((GTestFunc) test) ();
  end_editors ();
  remove_folder (private_folder);
}

void
add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_test);
}

BwEditor *
new_editor (void)
{
  g_autoptr (BwCollection) collection = collection_from ("#####|#(x+#|#####");

  return bw_workspace_add (collection);
}

BwEditor *
open_editor (const char *path)
{
  BwEditor *editor = new_editor ();

  bw_command_open (editor, file_at (path), 0);
  settle ();
  g_assert_true (bw_workspace_find (file_at (path)) == editor);
  return editor;
}

guint
count_editors (void)
{
  return g_list_model_get_n_items (bw_workspace ());
}

static gboolean
is_busy (gconstpointer document, gconstpointer unused)
{
  return bw_document_is_busy ((BwDocument *) document);
}

void
settle (void)
{
  wait_until (!g_ptr_array_find_with_equal_func (documents, NULL, is_busy, NULL));
}

static guint
count_free_drafts (void)
{
  g_autoptr (GPtrArray) drafts = bw_drafts_find ();

  return drafts->len;
}

void
crash (guint drafts)
{
  settle ();
  g_list_store_remove_all (G_LIST_STORE (bw_workspace ()));
  g_assert_cmpuint (documents->len, ==, 0);
  /* The worker of the last write may be the one to let go, and it does not wake the loop. */
  while (count_free_drafts () < drafts)
    g_main_context_iteration (NULL, FALSE);
}

void
end_editors_but (const BwDocument *spared)
{
  settle ();
  if (prompts.head)
    g_error ("Nobody expected “%s”", ((Prompt *) prompts.head->data)->text);
  for (guint i = count_editors (); i-- > 0;)
    {
      g_autoptr (BwEditor) editor = g_list_model_get_item (bw_workspace (), i);

      if (bw_editor_document (editor) != spared)
        bw_document_end (bw_editor_document (editor));
    }
  settle ();
}

void
end_editors (void)
{
  end_editors_but (NULL);
  g_assert_cmpuint (documents->len, ==, 0);
}

static Prompt
take_prompt (const char *part)
{
  settle ();

  g_autofree Prompt *prompt = g_queue_pop_head (&prompts);

  if (!prompt)
    g_error ("Nothing asks “%s”", part);
  assert_contains (prompt->text, part);
  g_clear_pointer (&prompt->text, g_free);
  return *prompt;
}

void
answer (const char *part, const char *id)
{
  BwQuestion question = take_prompt (part).question;
  const BwResponse *response = question.responses;

  while (response->id && !g_str_equal (response->id, id))
    response++;
  g_assert_nonnull (response->id);
  question.answered (id, question.data);
  settle ();
}

void
choose (const char *part, const char *path)
{
  BwFileRequest request = take_prompt (part).request;

  g_assert_nonnull (request.chosen);
  request.chosen (path ? file_at (path) : NULL, request.data);
  settle ();
}

GFile *
file_at (const char *path)
{
  GFile *file = g_file_new_for_path (path);

  g_test_queue_unref (file);
  return file;
}

const char *
write_collection (const char *name, const BwCollection *collection)
{
  const char *path = g_path_is_absolute (name) ? name : scratch_path (name);
  g_autoptr (GBytes) bytes = save_as (collection, bw_format_by_extension (name));

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

void
assert_file_holds (const char *path, const BwCollection *collection)
{
  g_autoptr (BwLoaded) loaded = load_path (path);
  g_autoptr (BwCollection) held = through (collection, loaded->format);

  g_assert_true (bw_collection_equal (loaded->collection, held));
}

const char *
recovery_path (const char *name)
{
  char *path = g_build_filename (g_get_user_state_dir (), "boxwright", "recovery", name, NULL);

  g_test_queue_free (path);
  return path;
}

static gboolean
draft_holds (const BwCollection *collection)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "boxwright/recovery", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    if (g_str_has_suffix (name, ".boxw") && !strstr (name, ".changes"))
      {
        g_autofree char *path =
            g_strdup_printf ("%s/%.*s", folder, (int) strcspn (name, "."), name);
        g_autoptr (BwLoaded) loaded = bw_draft_load (&(BwDraft){ path }, &(BwProgress){ 0 }, NULL);

        if (!collection || (loaded && bw_collection_equal (loaded->collection, collection)))
          return collection != NULL;
      }
  return collection == NULL;
}

void
await_draft (const BwCollection *collection)
{
  wait_until (draft_holds (collection));
}
