<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-polyfall-replay">
    <comment>Polyfall replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="polyfall"/>
    <glob pattern="*.polyfall"/>
    <!-- A replay with any other name is known by how it begins. -->
    <magic>
      <match type="string" offset="0" value="(\n    version: ">
        <match type="string" offset="16:18" value=",\n    mode: (\n"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
