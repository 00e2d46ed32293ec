interface ImportMetaEnv {
  /** The package's version, and the build's name if it was given one. */
  readonly VERSION: string;
}
