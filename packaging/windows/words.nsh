; The installer's own words. It speaks the language of Windows, or else the first of these.
; All but the English are model-translated, and unchecked by native speakers.

!macro Words LANGUAGE WELCOME RECORDS_STAY CLOSE_IT TOO_OLD CARD
    !insertmacro MUI_LANGUAGE ${LANGUAGE}
    LangString Welcome ${LANG_${LANGUAGE}} "${WELCOME}$\r$\n$\r$\n$_CLICK"
    LangString RecordsStay ${LANG_${LANGUAGE}} "${RECORDS_STAY}"
    LangString CloseIt ${LANG_${LANGUAGE}} "${CLOSE_IT}"
    LangString TooOld ${LANG_${LANGUAGE}} "${TOO_OLD}"
    LangString Card ${LANG_${LANGUAGE}} "${CARD}"
!macroend

!insertmacro Words English \
    "This puts the game in your Start menu. If you have it already, it is updated, and your records stay." \
    "This removes the game. Your records stay on this computer." \
    "Ubongo is still running. Close it, and try again." \
    "Ubongo needs an up-to-date Windows 10 or 11." \
    "Ubongo card"

!insertmacro Words Czech \
    "Hra se přidá do nabídky Start. Pokud ji už máš, aktualizuje se a tvé výsledky zůstanou." \
    "Hra se odebere. Tvé výsledky v počítači zůstanou." \
    "Ubongo ještě běží. Zavři ho a zkus to znovu." \
    "Ubongo potřebuje aktuální Windows 10 nebo 11." \
    "Tabulka Ubongo"

!insertmacro Words German \
    "Das Spiel kommt in dein Startmenü. Hast du es schon, wird es aktualisiert, und deine Ergebnisse bleiben." \
    "Das Spiel wird entfernt. Deine Ergebnisse bleiben auf diesem Computer." \
    "Ubongo läuft noch. Schließe es und versuche es noch einmal." \
    "Ubongo braucht ein aktuelles Windows 10 oder 11." \
    "Ubongo-Karte"

!insertmacro Words French \
    "Le jeu va être ajouté à ton menu Démarrer. Si tu l’as déjà, il est mis à jour et tu gardes tes résultats." \
    "Le jeu va être supprimé. Tes résultats restent sur cet ordinateur." \
    "Ubongo est encore ouvert. Ferme-le, puis réessaie." \
    "Ubongo a besoin de Windows 10 ou 11 à jour." \
    "Carte Ubongo"

!insertmacro Words Spanish \
    "El juego se añadirá a tu menú Inicio. Si ya lo tienes, se actualiza y conservas tus resultados." \
    "Se quitará el juego. Tus resultados se quedan en este equipo." \
    "Ubongo sigue abierto. Ciérralo y vuelve a intentarlo." \
    "Ubongo necesita un Windows 10 u 11 actualizado." \
    "Tarjeta de Ubongo"

!insertmacro Words Italian \
    "Il gioco verrà aggiunto al menu Start. Se lo hai già, viene aggiornato e i tuoi risultati restano." \
    "Il gioco verrà rimosso. I tuoi risultati restano su questo computer." \
    "Ubongo è ancora aperto. Chiudilo e riprova." \
    "Ubongo ha bisogno di Windows 10 o 11 aggiornato." \
    "Carta di Ubongo"

!insertmacro Words Polish \
    "Gra pojawi się w menu Start. Jeśli już ją masz, zostanie zaktualizowana, a twoje wyniki zostaną." \
    "Gra zostanie usunięta. Twoje wyniki zostaną na tym komputerze." \
    "Ubongo jeszcze działa. Zamknij je i spróbuj ponownie." \
    "Ubongo wymaga aktualnego systemu Windows 10 lub 11." \
    "Karta Ubongo"

!insertmacro Words Swedish \
    "Spelet läggs till på Start-menyn. Har du det redan uppdateras det, och dina resultat finns kvar." \
    "Spelet tas bort. Dina resultat finns kvar på datorn." \
    "Ubongo är fortfarande igång. Stäng det och försök igen." \
    "Ubongo behöver ett uppdaterat Windows 10 eller 11." \
    "Ubongo-kort"

!insertmacro Words PortugueseBR \
    "O jogo vai para o seu menu Iniciar. Se você já o tem, ele é atualizado e seus resultados ficam guardados." \
    "O jogo será removido. Seus resultados ficam neste computador." \
    "O Ubongo ainda está aberto. Feche-o e tente de novo." \
    "O Ubongo precisa do Windows 10 ou 11 atualizado." \
    "Carta do Ubongo"

!insertmacro Words Japanese \
    "ゲームをスタートメニューに追加します。すでにある場合は更新します。記録はそのまま残ります。" \
    "ゲームを削除します。記録はこのコンピューターに残ります。" \
    "Ubongo がまだ動いています。閉じてから、もう一度ためしてください。" \
    "Ubongo には最新の Windows 10 または 11 が必要です。" \
    "Ubongo のカード"
