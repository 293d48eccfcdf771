tool_sources = files(
  'fill.c',
  'line.c',
  'move.c',
  'pencil.c',
  'picker.c',
  'rectangle.c',
  'room.c',
  'select.c',
  'tool.c',
)
