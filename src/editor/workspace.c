#include "editor/workspace.h"

#include "formats/replace-file.h"

GListModel *
bw_workspace (void)
{
  static GListStore *editors;

  if (!editors)
    editors = g_list_store_new (BW_TYPE_EDITOR);
  return G_LIST_MODEL (editors);
}

static void
on_closed (BwEditor *editor)
{
  guint position = 0;

  if (g_list_store_find (G_LIST_STORE (bw_workspace ()), editor, &position))
    g_list_store_remove (G_LIST_STORE (bw_workspace ()), position);
}

BwEditor *
bw_workspace_add (const BwCollection *collection)
{
  g_autoptr (BwDocument) document = bw_document_new (collection);
  g_autoptr (BwEditor) editor = bw_editor_new (document);

  bw_document_protect (document);
  g_signal_connect_object (document, "closed", G_CALLBACK (on_closed), editor,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_list_store_append (G_LIST_STORE (bw_workspace ()), editor);
  return editor;
}

BwEditor *
bw_workspace_find (GFile *file)
{
  for (guint i = 0; i < g_list_model_get_n_items (bw_workspace ()); i++)
    {
      g_autoptr (BwEditor) editor = g_list_model_get_item (bw_workspace (), i);
      GFile *own = bw_document_store (bw_editor_document (editor))->file;

      if (own && bw_file_is_same (own, file))
        return editor;
    }
  return NULL;
}
