// The package's main file is for Node; this build is the same library for browsers.
declare module "handlebars/dist/handlebars.js" {
  import Handlebars from "handlebars";
  export default Handlebars;
}
