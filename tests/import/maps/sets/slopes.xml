<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="slopes" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <image source="slopes.png" width="16" height="16"/>
 <tile id="0" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
