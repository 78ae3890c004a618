/** The bundler imports these files as their text. */
declare module "*.sql" {
  const text: string;
  export default text;
}
