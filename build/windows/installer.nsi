; Installs Foothold for one user, with no administrator. The task runner defines VERSION, FILES, ICON and OUTPUT.
; The records are in $LOCALAPPDATA\foothold, which nothing here names.
Unicode true
; The app is 64-bit, and so is its installer where NSIS can make one: Debian's can.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; megabytes, enough to see that the two programs are almost the same

!include MUI2.nsh
!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

Name "Foothold"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Foothold"
BrandingText "Foothold ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Foothold"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Foothold installer"
VIAddVersionKey LegalCopyright ""

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Foothold"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Foothold ${VERSION} for you alone and adds it to the Start menu.$\n$\nAny records that you already have stay as they are."
!define MUI_FINISHPAGE_RUN "$INSTDIR\foothold.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Foothold will be removed. Your records and their backups will be kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing. This is asked before anything is changed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Foothold is open. Close it, then choose Retry." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; ChangePath adds (+) or removes (-) the folder. NSIS reads a value that is too long for its strings
; as empty, and writing that back would wipe the user's path, so a long one is left alone.
!macro ChangePath SIGN
  ; HKEY_CURRENT_USER and RRF_RT_ANY | RRF_NOEXPAND, with no buffer: $0 becomes the size in bytes.
  System::Call 'advapi32::RegGetValueW(p -2147483647, w "Environment", w "Path", i 0x1000ffff, p 0, p 0, *i 0 r0)'
  StrLen $1 ";$INSTDIR;;"
  IntOp $0 $0 / 2
  IntOp $0 $0 + $1
  ${If} $0 < ${NSIS_MAX_STRLEN}
    ReadRegStr $0 HKCU Environment Path
    ${WordAdd} $0 ";" "${SIGN}$INSTDIR" $0
    WriteRegExpandStr HKCU Environment Path $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
  ${Else}
    MessageBox MB_OK "Your Path setting is too long to change safely, so it was left alone. It matters only for typing commands, which are in $INSTDIR." /SD IDOK
  ${EndIf}
!macroend

Section
  !insertmacro WaitUntilClosed foothold.exe
  !insertmacro WaitUntilClosed foothold.com
  SetOutPath $INSTDIR
  File "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Foothold.lnk" "$INSTDIR\foothold.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName "Foothold"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\foothold.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  !insertmacro ChangePath +
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed foothold.exe
  !insertmacro WaitUntilClosed foothold.com
  Delete "$INSTDIR\foothold.exe"
  Delete "$INSTDIR\foothold.com"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Foothold.lnk"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro ChangePath -
SectionEnd
