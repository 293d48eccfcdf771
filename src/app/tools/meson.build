tool_sources = files(
  'pencil.c',
  'tool.c',
)
