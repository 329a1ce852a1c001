export const importProblems = {
  IMPORT_NO_FILE: 'Choose a file that has something in it.',
  IMPORT_TOO_LARGE: 'The file is larger than 100 MB. Split it, and import each part.',
  IMPORT_BUSY: 'Another file is being checked or imported. Try again when it has finished.',
  IMPORT_MOVED_ON: 'This import has changed since that page was shown. Here it is as it stands.',
}
