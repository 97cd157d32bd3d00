<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-feral-tabletop">
    <comment>Feral Tabletop saved game</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="feral-tabletop"/>
    <glob pattern="*.tabletop"/>
  </mime-type>
</mime-info>
