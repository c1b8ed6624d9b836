<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ubongo_desktop.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Ubongo Desktop</name>
  <summary>Fill the shape with 3D pieces before the sand runs out</summary>
  <summary xml:lang="cs">Zaplň plochu 3D dílky, než se přesype písek</summary>
  <!-- AppStream 1.0 requires a home page. Until the project has one, this reserved name stands in. -->
  <url type="homepage">https://ubongo-desktop.example/</url>
  <description>
    <p>
      Race an hourglass to fill an outline two layers high with 3D pieces, and win gems. Up to four play at
      one screen, from age 8. There are computer rivals, solo runs, a task of the day, and a workshop in
      which to make and print cards.
    </p>
    <p xml:lang="cs">
      Zaplň plochu 3D dílky ve dvou vrstvách dřív, než se přesype písek, a sbírej drahokamy. U jedné
      obrazovky hrají až čtyři hráči od 8 let. Čekají tě počítačoví soupeři, závody s časem, úkol dne a dílna
      na výrobu a tisk tabulek.
    </p>
    <p>This is an unofficial fan project. Ubongo is a trademark of its publisher, KOSMOS.</p>
    <p xml:lang="cs">Jde o neoficiální fanouškovský projekt. Ubongo je ochranná známka vydavatele KOSMOS.</p>
  </description>
  <launchable type="desktop-id">ubongo-desktop.desktop</launchable>
  <provides>
    <binary>ubongo</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31T12:00:00Z"/>
    <release version="1.1.0" date="2026-12-25T12:00:00Z"/>
    <release version="1.0.0" date="2026-12-25T08:00:00Z"/>
  </releases>
</component>
