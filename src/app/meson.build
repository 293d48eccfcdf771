# The document, the editor and the tools know no GTK, so that they are tested without a display.
subdir('model')
subdir('tools')
model_uses = [assist_dep, formats_dep, solver_dep]
model_dep = declare_dependency(
  dependencies: model_uses,
  link_with: static_library('model', model_sources, tool_sources, dependencies: model_uses),
)

app_sources = files(
  'action-table.c',
  'application.c',
  'canvas/board-layer.c',
  'canvas/canvas-assistant.c',
  'canvas/canvas-draw.c',
  'canvas/canvas-input.c',
  'canvas/canvas.c',
  'canvas/motion.c',
  'canvas/signs.c',
  'canvas/viewport.c',
  'compat.c',
  'dialogs/about-dialog.c',
  'dialogs/export-dialog.c',
  'dialogs/file-filters.c',
  'dialogs/help-window.c',
  'dialogs/preferences-dialog.c',
  'dialogs/resize-dialog.c',
  'look.c',
  'panels/assistant-bar.c',
  'panels/assistant-panel.c',
  'panels/history-panel.c',
  'panels/job-bar.c',
  'panels/level-drag.c',
  'panels/level-list.c',
  'panels/level-row.c',
  'panels/palette.c',
  'panels/panel.c',
  'panels/play-aids.c',
  'panels/problems-panel.c',
  'panels/row-count.c',
  'panels/settings-panel.c',
  'panels/solutions-panel.c',
  'panels/status-bar.c',
  'panels/texts-form.c',
  'panels/thumbnail.c',
  'panels/timeline.c',
  'panels/tone.c',
  'panels/verdict-panel.c',
  'settings.c',
  'shortcuts.c',
  'stamps.c',
  'window-actions.c',
  'window-assistant.c',
  'window-banners.c',
  'window-clipboard.c',
  'window-export.c',
  'window-levels.c',
  'window-open.c',
  'window-play.c',
  'window-recovery.c',
  'window-reshape.c',
  'window-save.c',
  'window-solve.c',
  'window-stamps.c',
  'window-state.c',
  'window-tools.c',
  'window.c',
)

app_uses = [model_dep, export_dep, host_dep, gtk_dep]
app_dep = declare_dependency(
  dependencies: app_uses,
  link_with: static_library('app', app_sources, resources, dependencies: app_uses),
)

editor = executable('boxwright', 'main.c', compiled_schema, dependencies: app_dep, install: true)
