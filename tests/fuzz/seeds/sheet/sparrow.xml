<?xml version="1.0"?>
<TextureAtlas imagePath="a.png">
<SubTexture name="a0000" x="1" y="2" width="8" height="4" pivotX="2.5" pivotY="1" rotated="true"/>
<SubTexture name="a0001" x="1" y="2" width="8" height="4" frameX="-1" frameY="0" frameWidth="9" frameHeight="9"/>
</TextureAtlas>
