<?xml version="1.0" encoding="UTF-8"?>
<!-- As much of wlroots' virtual keyboard and pointer as the tests use. Only names, order and types matter. -->
<protocol name="virtual_input">
  <interface name="zwp_virtual_keyboard_manager_v1" version="1">
    <request name="create">
      <arg name="seat" type="object" interface="wl_seat"/>
      <arg name="id" type="new_id" interface="zwp_virtual_keyboard_v1"/>
    </request>
  </interface>
  <interface name="zwp_virtual_keyboard_v1" version="1">
    <request name="keymap"><arg name="format" type="uint"/><arg name="file" type="fd"/><arg name="size" type="uint"/></request>
    <request name="key"><arg name="time" type="uint"/><arg name="key" type="uint"/><arg name="down" type="uint"/></request>
    <request name="modifiers">
      <arg name="held" type="uint"/><arg name="latched" type="uint"/><arg name="locked" type="uint"/><arg name="group" type="uint"/>
    </request>
  </interface>
  <interface name="zwlr_virtual_pointer_manager_v1" version="1">
    <request name="create">
      <arg name="seat" type="object" interface="wl_seat" allow-null="true"/>
      <arg name="id" type="new_id" interface="zwlr_virtual_pointer_v1"/>
    </request>
  </interface>
  <interface name="zwlr_virtual_pointer_v1" version="1">
    <request name="motion"><arg name="time" type="uint"/><arg name="x" type="fixed"/><arg name="y" type="fixed"/></request>
    <request name="motion_absolute">
      <arg name="time" type="uint"/><arg name="x" type="uint"/><arg name="y" type="uint"/>
      <arg name="width" type="uint"/><arg name="height" type="uint"/>
    </request>
    <request name="button"><arg name="time" type="uint"/><arg name="button" type="uint"/><arg name="down" type="uint"/></request>
    <request name="axis"><arg name="time" type="uint"/><arg name="axis" type="uint"/><arg name="value" type="fixed"/></request>
    <request name="frame"/>
  </interface>
</protocol>
