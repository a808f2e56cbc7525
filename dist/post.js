require('./index.js').post(__dirname);
