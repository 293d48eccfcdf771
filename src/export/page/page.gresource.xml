<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/boxwright/page">
    <file>body.html</file>
    <file>head.html</file>
    <file>page.css</file>
    <file>page.js</file>
  </gresource>
</gresources>
