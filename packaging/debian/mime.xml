<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ubongo-card">
    <comment>Ubongo card</comment>
    <comment xml:lang="cs">Tabulka Ubongo</comment>
    <sub-class-of type="application/json"/>
    <icon name="ubongo-desktop"/>
    <glob pattern="*.ubongo"/>
  </mime-type>
</mime-info>
