// The oldest browsers that the page must work in.
export default ["ios_saf 15.0", "chrome 90"];
