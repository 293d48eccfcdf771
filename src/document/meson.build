document_uses = [export_dep]
document_dep = declare_dependency(
  dependencies: document_uses,
  link_with: static_library('document',
    'changes.c',
    'document-errands.c',
    'document-file.c',
    'document.c',
    'draft.c',
    'exporter.c',
    'guards.c',
    'job.c',
    'last-export.c',
    'recovery.c',
    'store.c',
    dependencies: document_uses,
  ),
)
