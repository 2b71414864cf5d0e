declare module 'virtual:icons' {
  /** Each icon's SVG path, in a 512 by 512 box. */
  const paths: Record<string, string>;
  export default paths;
}
