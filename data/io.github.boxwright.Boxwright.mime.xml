<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boxwright">
    <comment>Boxwright level collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.boxw"/>
  </mime-type>
  <mime-type type="application/x-pushbox-text">
    <comment>PushBox text levels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bxa"/>
  </mime-type>
  <mime-type type="application/x-pushbox-binary">
    <comment>PushBox binary levels</comment>
    <glob pattern="*.bxb"/>
    <!-- The version, 2, and "BOX". Flatpak leaves magic out of what it exports. -->
    <magic priority="50">
      <match type="string" offset="4" value="\x02BOX"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-sokoban-sok">
    <comment>Sokoban level collection</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
  </mime-type>
  <mime-type type="application/x-sokoban-xsb">
    <comment>Sokoban text levels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc">
    <comment>Sokoban XML levels</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
