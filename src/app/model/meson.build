model_sources = files(
  'document.c',
  'editor-levels.c',
  'editor-paint.c',
  'editor-play.c',
  'editor.c',
)
