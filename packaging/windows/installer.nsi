; The installer. scripts/package_windows.sh defines VERSION, STAGE (the folder to install), ICON and OUTPUT.
; docs/install.md lists its switches.

Target amd64-unicode
Name "GPSS Workbench"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "GPSS Workbench ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define PROGRAM "$INSTDIR\gpss-workbench.exe"
!define SHORTCUT "GPSS Workbench.lnk"
!define FILE_TYPE "GpssWorkbench.Model"
!define TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define EXTENSION_KEY "Software\Classes\.gps"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GPSS Workbench"
!define SETTINGS_KEY "Software\gpss-workbench\gpss-workbench"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "GPSS Workbench"
!define MUI_LANGDLL_INFO "Language / Язык / Мова"
!define MUI_LANGDLL_REGISTRY_ROOT SHCTX
!define MUI_LANGDLL_REGISTRY_KEY "${APPS_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Ukrainian
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Text NAME ENGLISH RUSSIAN UKRAINIAN
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_RUSSIAN} "${RUSSIAN}"
    LangString ${NAME} ${LANG_UKRAINIAN} "${UKRAINIAN}"
!macroend
!insertmacro Text OpenModels "Open .gps files on a double click" \
    "Открывать файлы .gps двойным щелчком" "Відкривати файли .gps подвійним клацанням"
!insertmacro Text DesktopShortcut "A shortcut on the desktop" "Ярлык на рабочем столе" "Ярлик на робочому столі"
!insertmacro Text Model "GPSS model" "Модель GPSS" "Модель GPSS"
!insertmacro Text StillRunning "GPSS Workbench is running. Save your work, close it, and try again." \
    "GPSS Workbench запущен. Сохраните работу, закройте его и повторите." \
    "GPSS Workbench запущено. Збережіть роботу, закрийте його та повторіть."
!insertmacro Text NeedsAdministrator "Only an administrator can install or remove GPSS Workbench for all users." \
    "Установить или удалить GPSS Workbench для всех пользователей может только администратор." \
    "Встановити або видалити GPSS Workbench для всіх користувачів може лише адміністратор."
!insertmacro Text ProgramLanguage en ru uk

; NSIS's own Ukrainian for these texts is misspelt.
LangString ^SetupCaption ${LANG_UKRAINIAN} "Встановлення $(^Name)"
LangString ^UninstallCaption ${LANG_UKRAINIAN} "Видалення $(^Name)"
LangString ^DirText ${LANG_UKRAINIAN} "$(^NameDA) буде встановлено в цю теку. Щоб вибрати іншу, натисніть «Огляд»."
LangString ^UninstallingText ${LANG_UKRAINIAN} "$(^NameDA) буде видалено з цієї теки."

Var IsForAllUsers

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "GPSS Workbench"
VIAddVersionKey /LANG=0 FileDescription "GPSS Workbench Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GPL-3.0-or-later"

!macro ChooseAllUsers
    SetShellVarContext all
    StrCpy $IsForAllUsers yes
!macroend

; Without this check, a folder that the user may not change would look like a program that runs.
!macro CheckRights
    UserInfo::GetAccountType
    Pop $0
    ${If} $IsForAllUsers == yes
    ${AndIf} $0 != Admin
        MessageBox MB_OK|MB_ICONSTOP "$(NeedsAdministrator)" /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
!macroend

; Windows cannot replace a program that runs. Asking first leaves the old release whole.
!macro WaitUntilClosed FILE
    ${While} ${FileExists} "$INSTDIR\${FILE}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${EndWhile}
!macroend

; Clears the error flag if the command line has the switch.
!macro FindSwitch NAME
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "${NAME}" $0
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section "GPSS Workbench"
    SectionIn RO
    !insertmacro CheckRights
    !insertmacro WaitUntilClosed gpss-workbench.exe
    !insertmacro WaitUntilClosed gpss.exe
    SetOutPath $INSTDIR
    ClearErrors
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        SetErrorLevel 2
        Abort
    ${EndIf}
    ; A shortcut starts its program in $OUTDIR. The Documents of all users are one shared folder, so there each user
    ; starts at home instead.
    SetOutPath $DOCUMENTS
    ${If} $IsForAllUsers == yes
        StrCpy $OUTDIR "%HOMEDRIVE%%HOMEPATH%"
    ${EndIf}
    CreateShortcut "$SMPROGRAMS\${SHORTCUT}" "${PROGRAM}"

    WriteRegStr SHCTX "${APPS_KEY}" DisplayName "GPSS Workbench"
    WriteRegStr SHCTX "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${APPS_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr SHCTX "${APPS_KEY}" InstallLocation $INSTDIR
    WriteRegStr SHCTX "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    ; NSIS keeps the language only if it has shown its pages, and otherwise the uninstaller would ask for one.
    WriteRegStr SHCTX "${APPS_KEY}" InstallerLanguage $LANGUAGE
    WriteRegDWORD SHCTX "${APPS_KEY}" NoModify 1
    WriteRegDWORD SHCTX "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD SHCTX "${APPS_KEY}" EstimatedSize $0

    ; A program that has no settings yet starts in the language that was chosen for its installer.
    ClearErrors
    ReadRegStr $0 HKCU "${SETTINGS_KEY}" language
    ${If} ${Errors}
    ${AndIfNot} ${Silent}
        WriteRegStr HKCU "${SETTINGS_KEY}" language "$(ProgramLanguage)"
    ${EndIf}

    ; This adds the program to "Open with", and takes nothing from another program.
    WriteRegStr SHCTX "${TYPE_KEY}" "" "$(Model)"
    WriteRegStr SHCTX "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr SHCTX "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr SHCTX "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}" ""
    !insertmacro TellExplorer
SectionEnd

Section "$(OpenModels)" Associate
    ReadRegStr $0 SHCTX "${EXTENSION_KEY}" ""
    ${If} $0 != "${FILE_TYPE}"
        WriteRegStr SHCTX "${TYPE_KEY}" FormerType $0
        WriteRegStr SHCTX "${EXTENSION_KEY}" "" "${FILE_TYPE}"
    ${EndIf}
    !insertmacro TellExplorer
SectionEnd

Section /o "$(DesktopShortcut)" Desktop
    CreateShortcut "$DESKTOP\${SHORTCUT}" "${PROGRAM}"
SectionEnd

Function .onInit
    !insertmacro FindSwitch /ALLUSERS
    ${IfNot} ${Errors}
        !insertmacro ChooseAllUsers
    ${EndIf}
    ; An administrator who has no copy of their own upgrades the one that all users have.
    ReadRegStr $0 HKCU "${APPS_KEY}" InstallLocation
    ReadRegStr $1 HKLM "${APPS_KEY}" InstallLocation
    UserInfo::GetAccountType
    Pop $2
    ${If} $0 == ""
    ${AndIf} $1 != ""
    ${AndIf} $2 == Admin
        ${If} $INSTDIR == ""
        ${OrIf} $INSTDIR == $1
            !insertmacro ChooseAllUsers
        ${EndIf}
    ${EndIf}

    ; The folder is the one that /D names, or else the one that an earlier release is in.
    ${If} $INSTDIR == ""
        ReadRegStr $INSTDIR SHCTX "${APPS_KEY}" InstallLocation
    ${EndIf}
    ${If} $INSTDIR == ""
        StrCpy $INSTDIR "$LOCALAPPDATA\Programs\GPSS Workbench"
        ${If} $IsForAllUsers == yes
            StrCpy $INSTDIR "$PROGRAMFILES64\GPSS Workbench"
        ${EndIf}
    ${EndIf}
    !insertmacro MUI_LANGDLL_DISPLAY

    ; Files that another program opens, as GPSS World does, stay with it unless the user asks otherwise.
    ReadRegStr $1 HKCU "${EXTENSION_KEY}" ""
    ${If} $1 == ""
        ReadRegStr $1 HKLM "${EXTENSION_KEY}" ""
    ${EndIf}
    !insertmacro FindSwitch /ASSOCIATE
    ${If} ${Errors}
    ${AndIf} $1 != ""
    ${AndIf} $1 != "${FILE_TYPE}"
        !insertmacro UnselectSection ${Associate}
    ${EndIf}
    !insertmacro FindSwitch /DESKTOP
    ${IfNot} ${Errors}
        !insertmacro SelectSection ${Desktop}
    ${EndIf}
FunctionEnd

Function un.onInit
    ReadRegStr $0 HKLM "${APPS_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        !insertmacro ChooseAllUsers
    ${EndIf}
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

; Each file is named, so that whatever the user has put in the folder stays. So do settings and unsaved work.
Section Uninstall
    !insertmacro CheckRights
    !insertmacro WaitUntilClosed gpss-workbench.exe
    !insertmacro WaitUntilClosed gpss.exe
    Delete "$SMPROGRAMS\${SHORTCUT}"
    Delete "$DESKTOP\${SHORTCUT}"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\gpss.exe"
    Delete "$INSTDIR\uninstall.exe"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\THIRD-PARTY-LICENSES.txt"
    RMDir $INSTDIR

    ReadRegStr $0 SHCTX "${EXTENSION_KEY}" ""
    ${If} $0 == "${FILE_TYPE}"
        ReadRegStr $0 SHCTX "${TYPE_KEY}" FormerType
        DeleteRegValue SHCTX "${EXTENSION_KEY}" ""
        ${If} $0 != ""
            WriteRegStr SHCTX "${EXTENSION_KEY}" "" $0
        ${EndIf}
    ${EndIf}
    DeleteRegValue SHCTX "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty SHCTX "${EXTENSION_KEY}\OpenWithProgids"
    DeleteRegKey /ifempty SHCTX "${EXTENSION_KEY}"
    DeleteRegKey SHCTX "${TYPE_KEY}"
    DeleteRegKey SHCTX "${APPS_KEY}"
    !insertmacro TellExplorer
SectionEnd
