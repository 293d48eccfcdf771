#include "editor/commands/export.h"

static GArray *
dup_indices (BwEditor *editor, const BwExportChoice *choice)
{
  if (!choice->picked_only)
    return bw_indices_new (0, bw_collection_size (bw_editor_collection (editor)));
  return bw_editor_picked (editor)->len > 0 ? g_array_copy ((GArray *) bw_editor_picked (editor))
                                            : bw_indices_new (bw_editor_index (editor), 1);
}

BwExportContent *
bw_export_content_of (BwEditor *editor, const BwExportChoice *choice)
{
  return bw_export_content_new (choice, bw_editor_collection (editor),
                                dup_indices (editor, choice));
}

char *
bw_export_describe (BwEditor *editor, const BwExportContent *content)
{
  g_auto (GStrv) remarks = bw_export_content_dup_remarks (content);
  g_autofree char *losses = g_strjoinv ("\n", remarks);
  g_autofree char *unsolvable = bw_findings_dup_warning (
      bw_analysis_findings (bw_editor_analysis (editor)), content->snapshot, content->indices);

  return g_strstrip (g_strjoin ("\n", losses, unsolvable, NULL));
}

void
bw_command_export (BwEditor *editor, const BwExportChoice *choice)
{
  bw_editor_finish (editor);
  bw_document_export (bw_editor_document (editor), choice, dup_indices (editor, choice));
}
