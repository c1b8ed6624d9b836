; Installs for one user, so it needs no administrator. It never touches the records, which lie elsewhere.
; packages.py defines BUNDLE, ICON, PICTURE, OUT, VERSION and KIBIBYTES.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Ubongo Desktop"
!define GAME "$INSTDIR\${NAME}.exe"
!define CARD_TYPE "UbongoDesktop.Card"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\UbongoDesktop"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Ubongo Desktop contributors, MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RecordsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${__FILEDIR__}\words.nsh"

; A running program cannot be replaced, and half of one must not be left.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what is ours: someone may have put the game into a folder with other things.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "$INSTDIR\ubongo.exe"
    ${If} ${FileExists} "$INSTDIR\_internal\ubongo_desktop"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "${GAME}"
    Delete "$INSTDIR\ubongo.exe"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ; Qt needs Windows 10, version 1809.
    ${IfNot} ${AtLeastBuild} 17763
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}" "" "${GAME}" 0

    WriteRegStr HKCU "${CLASSES}\.ubongo" "" "${CARD_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${CARD_TYPE}" "" "$(Card)"
    WriteRegStr HKCU "${CLASSES}\${CARD_TYPE}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES}\${CARD_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME},0"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Ubongo Desktop contributors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KIBIBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.ubongo" ""
    ${If} $0 == "${CARD_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.ubongo"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${CARD_TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
