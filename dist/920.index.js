exports.id=920,exports.ids=[920],exports.modules={1189:(function(e,r,t){const{isexe:i,sync:o}=t(5289),{join:n,delimiter:s,sep:l,posix:c}=t(6928),p="win32"===process.platform,u=new RegExp(`[${c.sep}${l===c.sep?"":l}]`.replace(/(\\)/g,"\\$1")),f=new RegExp(`^\\.${u.source}`),getNotFoundError=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),getPathInfo=(e,{path:r=process.env.PATH,pathExt:t=process.env.PATHEXT,delimiter:i=s})=>{const o=e.match(u)?[""]:[...p?[process.cwd()]:[],...(r||"").split(i)];if(p){const r=t||[".EXE",".CMD",".BAT",".COM"].join(i),n=r.split(i).flatMap(e=>[e,e.toLowerCase()]);return e.includes(".")&&""!==n[0]&&n.unshift(""),{pathEnv:o,pathExt:n,pathExtExe:r}}return{pathEnv:o,pathExt:[""]}},getPathPart=(e,r)=>{const t=/^".*"$/.test(e)?e.slice(1,-1):e;return(!t&&f.test(r)?r.slice(0,2):"")+n(t,r)},which=async(e,r={})=>{const{pathEnv:t,pathExt:o,pathExtExe:n}=getPathInfo(e,r),s=[];for(const l of t){const t=getPathPart(l,e);for(const e of o){const o=t+e;if(await i(o,{pathExt:n,ignoreErrors:!0})){if(!r.all)return o;s.push(o)}}}if(r.all&&s.length)return s;if(r.nothrow)return null;throw getNotFoundError(e)};e.exports=which,which.sync=(e,r={})=>{const{pathEnv:t,pathExt:i,pathExtExe:n}=getPathInfo(e,r),s=[];for(const l of t){const t=getPathPart(l,e);for(const e of i){const i=t+e;if(o(i,{pathExt:n,ignoreErrors:!0})){if(!r.all)return i;s.push(i)}}}if(r.all&&s.length)return s;if(r.nothrow)return null;throw getNotFoundError(e)}}),5289:(function(e,r,t){"use strict";var i,a=(e,r)=>()=>(r||e((r={exports:{}}).exports,r),r.exports),o=a(e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var r=t(3024),i=t(1455);e.isexe=async(e,r={})=>{let{ignoreErrors:t=!1}=r;try{return d(await(0,i.stat)(e),r)}catch(e){let r=e;if(t||"EACCES"===r.code)return!1;throw r}};e.sync=(e,t={})=>{let{ignoreErrors:i=!1}=t;try{return d((0,r.statSync)(e),t)}catch(e){let r=e;if(i||"EACCES"===r.code)return!1;throw r}};var d=(e,r)=>e.isFile()&&A(e,r),A=(e,r)=>{let t=r.uid??process.getuid?.(),i=r.groups??process.getgroups?.()??[],o=r.gid??process.getgid?.()??i[0];if(void 0===t||void 0===o)throw new Error("cannot get uid or gid");let n=new Set([o,...i]),s=e.mode,l=e.uid,c=e.gid,p=parseInt("100",8),u=parseInt("010",8),f=p|u;return!!(s&parseInt("001",8)||s&u&&n.has(c)||s&p&&l===t||s&f&&0===t)}}),n=a(e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var r=t(3024),i=t(1455),o=t(6760);e.isexe=async(e,r={})=>{let{ignoreErrors:t=!1}=r;try{return y(await(0,i.stat)(e),e,r)}catch(e){let r=e;if(t||"EACCES"===r.code)return!1;throw r}};e.sync=(e,t={})=>{let{ignoreErrors:i=!1}=t;try{return y((0,r.statSync)(e),e,t)}catch(e){let r=e;if(i||"EACCES"===r.code)return!1;throw r}};var y=(e,r,t)=>e.isFile()&&((e,r)=>{let{pathExt:t=process.env.PATHEXT||""}=r,i=t.split(o.delimiter);if(-1!==i.indexOf(""))return!0;for(let r of i){let t=r.toLowerCase(),i=e.substring(e.length-t.length).toLowerCase();if(t&&i===t)return!0}return!1})(r,t)}),s=a(e=>{Object.defineProperty(e,"__esModule",{value:!0})}),l=r&&r.__createBinding||(Object.create?function(e,r,t,i){void 0===i&&(i=t);var o=Object.getOwnPropertyDescriptor(r,t);(!o||("get"in o?!r.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return r[t]}}),Object.defineProperty(e,i,o)}:function(e,r,t,i){void 0===i&&(i=t),e[i]=r[t]}),c=r&&r.__setModuleDefault||(Object.create?function(e,r){Object.defineProperty(e,"default",{enumerable:!0,value:r})}:function(e,r){e.default=r}),p=r&&r.__importStar||(i=function(e){return(i=Object.getOwnPropertyNames||function(e){var r=[];for(var t in e)Object.prototype.hasOwnProperty.call(e,t)&&(r[r.length]=t);return r})(e)},function(e){if(e&&e.__esModule)return e;var r={};if(null!=e)for(var t=i(e),o=0;o<t.length;o++)"default"!==t[o]&&l(r,e,t[o]);return c(r,e),r}),u=r&&r.__exportStar||function(e,r){for(var t in e)"default"!==t&&!Object.prototype.hasOwnProperty.call(r,t)&&l(r,e,t)};Object.defineProperty(r,"__esModule",{value:!0}),r.sync=r.isexe=r.posix=r.win32=void 0;var f=p(o());r.posix=f;var h=p(n());r.win32=h,u(s(),r);var m="win32"===(process.env._ISEXE_TEST_PLATFORM_||process.platform)?h:f;r.isexe=m.isexe,r.sync=m.sync}),3292:(function(e,r,t){"use strict";t.d(r,{qg:()=>parse});class TomlError extends Error{line;column;codeblock;constructor(e,r){const[t,i]=
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function getLineColFromPtr(e,r){let t=e.slice(0,r).split(/\r?\n/);return[t.length,t.pop().length+1]}(r.toml,r.ptr),o=function makeCodeBlock(e,r,t){let i=e.split(/\r?\n/),o="",n=1+(0|Math.log10(r+1));for(let e=r-1;e<=r+1;e++){let s=i[e-1];s&&(o+=e.toString().padEnd(n," "),o+=":  ",o+=s,o+="\n",e===r&&(o+=" ".repeat(n+t+2),o+="^\n"))}return o}(r.toml,t,i);super(`Invalid TOML document: ${e}\n\n${o}`,r),this.line=t,this.column=i,this.codeblock=o}static x(e,r,t){throw new TomlError(e,{toml:r.s,ptr:t??r.p})}}
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function parseString(e){let r=e.p,t=e.s.charCodeAt(e.p++),i=t,o=39===t,n=t===e.s.charCodeAt(e.p)&&t===e.s.charCodeAt(e.p+1);n&&(10===(t=e.s.charCodeAt(e.p+=2))?e.p++:13===t&&10===e.s.charCodeAt(e.p+1)&&(e.p+=2));let s="",l=e.p,c=0;for(;e.p<e.s.length;e.p++)if(t=e.s.charCodeAt(e.p),n&&(10===t||13===t&&10===e.s.charCodeAt(e.p+1)))c=c&&3;else if(t<32&&9!==t||127===t)TomlError.x("control characters are not allowed in strings",e);else{if(!(c&&3!==c||t!==i||n&&(e.s.charCodeAt(e.p+1)!==i||e.s.charCodeAt(e.p+2)!==i))){if(n&&(e.s.charCodeAt(e.p+3)===i&&e.p++,e.s.charCodeAt(e.p+3)===i&&e.p++),!c){let r=e.s.slice(l,e.p);s=s?s+r:r}return e.p+=n?3:1,s}if(c)if(1===c)if(120===t||117===t||85===t){let r=e.p++-1,i=0,o=120===t?2:117===t?4:8;for(let r=0;r<o;r++,e.p++){let r=e.s.charCodeAt(e.p),t=r>=48&&r<=57?r-48:r>=65&&r<=70?r-65+10:r>=97&&r<=102?r-97+10:-1;t<0&&TomlError.x("invalid non-hex character in unicode escape",e),i=i<<4|t}(i<0||i>1114111||i>=55296&&i<=57343)&&TomlError.x("invalid unicode escape",e,r),s+=String.fromCodePoint(i),l=e.p--,c=0}else!n||32!==t&&9!==t?(98===t?s+="\b":116===t?s+="\t":110===t?s+="\n":102===t?s+="\f":114===t?s+="\r":101===t?s+="\x1b":34===t?s+='"':92===t?s+="\\":TomlError.x("unrecognised escape sequence",e),l=e.p+1,c=0):c=2;else 32!==t&&9!==t&&(2===c&&TomlError.x("invalid escape: only line-ending whitespace may be escaped",e,l),c=o||92!==t?0:1,l=e.p);else o||92!==t||(s+=e.s.slice(l,l=e.p),c=1)}TomlError.x("unfinished string",e,r)}
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
let i=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;class TomlDate extends Date{#e=!1;#r=!1;#t=null;constructor(e,r,t){let o,n=!0,s=!0,l="Z";if("string"==typeof e)if(r)e:{if(r<3){if(+e.slice(11,13)>23){e="";break e}2===r?(l=null,e+="Z"):90!==(o=e.charCodeAt(e.length-1))&&122!==o&&(l=e.slice(e.length-6)),t&&(e=e.slice(0,10)+"T"+e.slice(11))}else 4===r&&(e=+e.slice(0,2)>23?"":`0000-01-01T${e}Z`);n=4!==r,s=3!==r}else{let r=e.match(i);r?(r[1]||(n=!1,e=`0000-01-01T${e}`),s=!!r[2],s&&" "===e[10]&&(e=e.replace(" ","T")),r[2]&&+r[2]>23?e="":(l=r[3]||null,!l&&s&&(e+="Z"))):e=""}super(e),isNaN(this.getTime())||(this.#e=n,this.#r=s,this.#t=l)}isDateTime(){return this.#e&&this.#r}isLocal(){return!this.#e||!this.#r||!this.#t}isDate(){return this.#e&&!this.#r}isTime(){return this.#r&&!this.#e}isValid(){return this.#e||this.#r}toISOString(){let e=super.toISOString();if(this.isDate())return e.slice(0,10);if(this.isTime())return e.slice(11,23);if(null===this.#t)return e.slice(0,-1);if("Z"===this.#t||"z"===this.#t)return e;let r=60*+this.#t.slice(1,3)+ +this.#t.slice(4,6);return r="-"===this.#t[0]?r:-r,new Date(this.getTime()-6e4*r).toISOString().slice(0,-1)+this.#t}static wrapAsOffsetDateTime(e,r="Z"){let t=new TomlDate(e);return t.#t=r,t}static wrapAsLocalDateTime(e){let r=new TomlDate(e);return r.#t=null,r}static wrapAsLocalDate(e){let r=new TomlDate(e);return r.#r=!1,r.#t=null,r}static wrapAsLocalTime(e){let r=new TomlDate(e);return r.#e=!1,r.#t=null,r}}
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function isDigit(e,r=10){return 16===r?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+r}function isEndOfValue(e,r){return 32===e||9===e||10===e||13===e||r&&(e===r||44===e)||35===e}function extractValue(e,r){let t=e.p,i=e.s.charCodeAt(e.p);if(91===i||123===i){e.d--||TomlError.x("document contains excessively nested structures. aborting.",e);let r=91===i?function parseArray(e){let r,t=e.p++,i=[];for(;e.p<e.s.length;){if(skipVoid(e),93===(r=e.s.charCodeAt(e.p)))return e.p++,i;if(i.push(extractValue(e,93)),skipVoid(e),93===(r=e.s.charCodeAt(e.p++)))return i;44!==r&&TomlError.x("expected comma or end of structure",e,e.p-1)}TomlError.x("unfinished array",e,t)}(e):function parseInlineTable(e){let r,t=e.p++,i=Object.create(null),o=new Set;for(;e.p<e.s.length;){if(skipVoid(e),125===(r=e.s.charCodeAt(e.p)))return e.p++,i;let t,n=i,s=!1,l=e.p,c=parseKey(e);for(let r=0;r<c.length;r++){r&&(n=s?n[t]:n[t]=Object.create(null)),t=c[r],(s=Object.hasOwn(n,t))&&("object"!=typeof n[t]||o.has(n[t]))&&TomlError.x("trying to redefine an already defined value",e,l);let i="__proto__"===t;if(e.uk&&(i||"constructor"===t)){n=1!==e.uk&&TomlError.x("document contains an unsafe property",e,l);break}!s&&i&&Object.defineProperty(n,t,{enumerable:!0,configurable:!0,writable:!0})}s&&TomlError.x("trying to redefine an already defined value",e,l),skipVoid(e,!0,!0);let p=extractValue(e,125);if(n&&"object"==typeof(n[t]=p)&&o.add(p),skipVoid(e),125===(r=e.s.charCodeAt(e.p++)))return i;44!==r&&TomlError.x("expected comma or end of structure",e,e.p-1)}TomlError.x("unfinished table",e,t)}(e);return e.d++,r}return 34===i||39===i?parseString(e):116===i?(114===e.s.charCodeAt(++e.p)&&117===e.s.charCodeAt(++e.p)&&101===e.s.charCodeAt(++e.p)||TomlError.x("invalid value",e,t),e.p++,!0):102===i?(97===e.s.charCodeAt(++e.p)&&108===e.s.charCodeAt(++e.p)&&115===e.s.charCodeAt(++e.p)&&101===e.s.charCodeAt(++e.p)||TomlError.x("invalid value",e,t),e.p++,!1):43===i||45===i?parseNumber(e,e.p,e.s.charCodeAt(++e.p),44-i,r):45===e.s.charCodeAt(e.p+4)&&45===e.s.charCodeAt(e.p+7)?function parseDate(e,r,t){let i,o=e.p++;if(!(isDigit(r)&&isDigit(e.s.charCodeAt(e.p++))&&isDigit(e.s.charCodeAt(e.p++))&&isDigit(e.s.charCodeAt(e.p++))))return parseNumber(e,e.p=o,r,0,t);e.p+=5,isDigit(e.s.charCodeAt(e.p++))||TomlError.x("invalid date-time: date part is malformed",e,o);if(e.p>=e.s.length||(32!==(r=e.s.charCodeAt(e.p))||(i=!0,!isDigit(e.s.charCodeAt(e.p+1))))&&84!==r&&116!==r){let r=e.s.slice(o,e.p);return readDate(e,r,3,!1,o)}58!==e.s.charCodeAt(e.p+=3)&&TomlError.x("invalid date-time: time part is malformed",e,o);58===e.s.charCodeAt(e.p+=3)&&(e.p+=3);if(46===e.s.charCodeAt(e.p))for(;isDigit(e.s.charCodeAt(++e.p)););if(r=e.s.charCodeAt(e.p)){if(90===r||122===r){let r=e.s.slice(o,++e.p);return readDate(e,r,1,i,o,"[+00:00]")}if(43===r||45===r){let r=e.s.slice(o,e.p+=6);return readDate(e,r,1,i,o,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let n=e.s.slice(o,e.p);return readDate(e,n,2,i,o)}(e,i,r):58===e.s.charCodeAt(e.p+2)?function parseTime(e,r,t){let i=e.p;if(!isDigit(r)||!isDigit(e.s.charCodeAt(++e.p)))return parseNumber(e,--e.p,r,0,t);58===e.s.charCodeAt(e.p+=4)&&(e.p+=3);if(46===e.s.charCodeAt(e.p))for(;isDigit(e.s.charCodeAt(++e.p)););let o=e.s.slice(i,e.p);return readDate(e,o,4,!1,i)}(e,i,r):parseNumber(e,e.p,i,0,r)}function parseNumber(e,r,t,i,o){let n=t,s=0,l=!1;if(105===n)return 110===e.s.charCodeAt(++e.p)&&102===e.s.charCodeAt(++e.p)||TomlError.x("invalid value",e,r),e.p++,(i||1)/0;if(110===n)return 97===e.s.charCodeAt(++e.p)&&110===e.s.charCodeAt(++e.p)||TomlError.x("invalid value",e,r),e.p++,NaN;if(48===n){if(++e.p>=e.s.length||isEndOfValue(n=e.s.charCodeAt(e.p),o))return!0===e.bi?0n:0;if(!i){if(120===n)return parseIntegerBaseN(e,r,16,o);if(98===n)return parseIntegerBaseN(e,r,2,o);if(111===n)return parseIntegerBaseN(e,r,8,o)}46===n?s=2:101===n||69===n?s=4:TomlError.x("illegal leading zero",e,r)}else isDigit(n)||TomlError.x("invalid value",e,r);for(;++e.p<e.s.length&&(n=e.s.charCodeAt(e.p),!isEndOfValue(n,o));)s||(s=1),95===n?(1&s||TomlError.x("illegal underscore",e),s+=11,l=!0):1===s&&46===n?s=2:1!==s&&3!==s||101!==n&&69!==n?4!==s||43!==n&&45!==n?isDigit(n)?s>9?s-=11:1&s||s++:TomlError.x("illegal character in numeric literal",e):s=6:s=4;if(!s){let r=(t-48)*(i||1);return!0===e.bi?BigInt(r):r}1&s||TomlError.x("unfinished numeric value",e,r);let c=e.s.slice(r,e.p);return l&&(c=c.replaceAll("_","")),s>1?parseFloat(c):parseInteger(e,c,10,r)}function parseIntegerBaseN(e,r,t,i){let o,n=1;for(;++e.p<e.s.length&&(o=e.s.charCodeAt(e.p),!isEndOfValue(o,i));)95===o?(1&n&&TomlError.x("illegal underscore",e),n=3):isDigit(o,t)?1&n&&n--:TomlError.x("illegal character in numeric literal",e);1&n&&TomlError.x("unfinished numeric value",e);let s=e.s.slice(r+2,e.p);return n&&(s=s.replaceAll("_","")),parseInteger(e,s,t,r)}function parseInteger(e,r,t,i){if(!0!==e.bi)e:{let o=parseInt(r,t);if(!Number.isSafeInteger(o)){if(e.bi)break e;TomlError.x("integer value cannot be represented losslessly",e,i)}return o}return 10===t?BigInt(r):BigInt((2===t?"0b":8===t?"0o":"0x")+r)}function readDate(e,r,t,i,o,n){if(e.ld){let n=new TomlDate(r,t,i);return n.isValid()||TomlError.x("invalid date",e,o),n}try{switch(n&&(r+=n),t){case 1:return Temporal.ZonedDateTime.from(r);case 2:return Temporal.PlainDateTime.from(r);case 3:return Temporal.PlainDate.from(r);case 4:return Temporal.PlainTime.from(r)}}catch(r){TomlError.x(r instanceof Error?r.message:""+r,e,o)}}
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function skipComment(e){for(;e.p<e.s.length;e.p++){let r=e.s.charCodeAt(e.p);if(10===r)break;if(13===r&&10===e.s.charCodeAt(e.p+1)){e.p++;break}(r<32&&9!==r||127===r)&&TomlError.x("control characters are not allowed in comments",e)}}function skipVoid(e,r,t){let i;for(;e.p<e.s.length;){for(;e.p<e.s.length&&(32===(i=e.s.charCodeAt(e.p))||9===i||!r&&(10===i||13===i&&10===e.s.charCodeAt(e.p+1)));)e.p++;if(t||35!==i)break;skipComment(e)}}
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function parseKey(e,r=61){let t,i,o=0,n=[],s=e.s.charCodeAt(t=e.p);do{if(s===r)return o||TomlError.x("unexpected end of key",e),1===o&&n.push(e.s.slice(i,e.p)),e.p++,n;46===s?(o||TomlError.x("illegal empty bare key",e),1===o&&n.push(e.s.slice(i,e.p)),o=0):o||34!==s&&39!==s?32===s||9===s?1===o&&(n.push(e.s.slice(i,e.p)),o=2):2===o||s<48&&45!==s||s>57&&s<65||s>90&&s<97&&95!==s||s>122?TomlError.x("illegal character in key",e):o||(o=1,i=e.p):(s===e.s.charCodeAt(e.p+1)&&s===e.s.charCodeAt(e.p+2)&&TomlError.x("illegal quoted key: multiline strings are not allowed",e),n.push(parseString(e)),o=2,e.p--)}while(s=e.s.charCodeAt(++e.p));TomlError.x("incomplete key-value: cannot find end of key",e,t)}
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function peekTable(e,r,t,i,o){let n,s,l=t,c=i,p=!1;for(let t=0;t<r.length;t++){if(t){if(l=p?l[n]:l[n]=Object.create(null),c=(s=c[n]).c,0===o&&(1===s.t||2===s.t))return null;if(2===s.t){let e=l.length-1;l=l[e],c=c[e].c}}if(n=r[t],(p=Object.hasOwn(l,n))&&0===c[n]?.t&&c[n]?.d)return null;if(!p){let i="__proto__"===n;if(e.uk&&(i||"constructor"===n))return!1;i&&(Object.defineProperty(l,n,{enumerable:!0,configurable:!0,writable:!0}),Object.defineProperty(c,n,{enumerable:!0,configurable:!0,writable:!0})),c[n]={t:t<r.length-1&&2===o?3:o,d:!1,i:0,c:Object.create(null)}}}if(s=c[n],s.t!==o&&(1!==o||3!==s.t))return null;if(2===o&&(s.d||(s.d=!0,l[n]=[]),l[n].push(l=Object.create(null)),s.c[s.i++]=s={t:1,d:!1,i:0,c:Object.create(null)}),s.d)return null;if(s.d=!0,1===o)l=p?l[n]:l[n]=Object.create(null);else if(0===o&&p)return null;return[n,l,s.c]}function validateTablePeek(e,r,t){null!==r&&2!==e.uk||TomlError.x(null===r?"trying to redefine an already defined table or value":"document contains an unsafe property",e,t)}function parse(e,r={}){let t,i={s:e,p:0,d:r.maxDepth??1e3,bi:r.integersAsBigInt??!1,ld:r.useLegacyDate??!0,uk:"throw"===r.unsafeKeyBehaviour?2:"drop"===r.unsafeKeyBehaviour?1:0},o=Object.create(null),n=Object.create(null),s=!1,l=o,c=n;for(65279===e.charCodeAt(0)&&i.p++,skipVoid(i);i.p<e.length;){if(91===e.charCodeAt(i.p)){let r=91===e.charCodeAt(++i.p);t=i.p+=+r,s=!1;let p=parseKey(i,93);r&&(93!==e.charCodeAt(i.p)&&TomlError.x("expected end of table array declaration",i),i.p++);let u=peekTable(i,p,o,n,r?2:1);u?(c=u[2],l=u[1]):(validateTablePeek(i,u,t),s=!0)}else{t=i.p;let e=peekTable(i,parseKey(i),l,c,0);e||s||validateTablePeek(i,e,t),skipVoid(i,!0,!0);let r=extractValue(i,void 0);e&&!s&&(e[1][e[0]]=r)}skipVoid(i,!0),i.p<e.length&&10!==(t=e.charCodeAt(i.p))&&(13!==t||10!==e.charCodeAt(i.p+1))&&TomlError.x("each key-value declaration must be followed by an end-of-line",i),skipVoid(i)}return o}})};