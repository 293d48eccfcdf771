model_sources = files(
  'document.c',
  'editor-clipboard.c',
  'editor-levels.c',
  'editor-paint.c',
  'editor-play.c',
  'editor-reshape.c',
  'editor-timeline.c',
  'editor.c',
  'level-view.c',
  'recovery-files.c',
  'recovery.c',
)
