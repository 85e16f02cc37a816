<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cratona">
    <comment>Cratona project</comment>
    <sub-class-of type="text/plain"/>
    <icon name="cratona"/>
    <glob pattern="*.cratona"/>
  </mime-type>
</mime-info>
