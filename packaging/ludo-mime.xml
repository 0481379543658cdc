<?xml version="1.0" encoding="UTF-8"?>
<!-- Tells a Linux desktop what a .ludomod file is. ludo.desktop says that the game opens this type. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
    <mime-type type="application/x-ludo-mod">
        <comment>Ludo mod</comment>
        <comment xml:lang="de">Ludo-Mod</comment>
        <comment xml:lang="es">Mod de Ludo</comment>
        <comment xml:lang="hi">लूडो मॉड</comment>
        <comment xml:lang="nb">Ludo-mod</comment>
        <comment xml:lang="tr">Ludo modu</comment>
        <sub-class-of type="application/zip"/>
        <icon name="ludo"/>
        <glob pattern="*.ludomod"/>
    </mime-type>
</mime-info>
