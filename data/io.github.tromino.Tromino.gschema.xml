<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.tromino.Tromino" path="/io/github/tromino/Tromino/">
    <key name="window-width" type="i">
      <range min="200" max="16384"/>
      <default>1240</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="200" max="16384"/>
      <default>830</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="show-pane" type="b">
      <default>true</default>
      <summary>Whether the Recursion pane is shown</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="levels"/>
        <choice value="three-color"/>
        <choice value="shapes"/>
        <choice value="print"/>
      </choices>
      <default>'levels'</default>
      <summary>How the tiles are colored</summary>
    </key>
    <key name="labels" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="cells"/>
        <choice value="tiles"/>
        <choice value="none"/>
      </choices>
      <default>'auto'</default>
      <summary>Where the tiles show their numbers</summary>
    </key>
    <key name="axes" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="on"/>
        <choice value="off"/>
      </choices>
      <default>'auto'</default>
      <summary>Whether rows and columns are numbered</summary>
    </key>
    <key name="guides" type="b">
      <default>true</default>
      <summary>Whether the playback shows cuts, rings, frame and dimming</summary>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light, dark, or as the desktop is</summary>
    </key>
  </schema>
</schemalist>
