require('./index.js').action(__dirname);
