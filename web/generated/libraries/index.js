/*! @rgrove/parse-xml 4.2.3

ISC License

Copyright Ryan Grove <ryan@wonko.com>

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! clipper-lib 6.4.2

******************************************************************************
 *                                                                              *
 * Author    :  Angus Johnson                                                   *
 * Version   :  6.4.2                                                           *
 * Date      :  27 February 2017                                                *
 * Website   :  http://www.angusj.com                                           *
 * Copyright :  Angus Johnson 2010-2017                                         *
 *                                                                              *
 * License:                                                                     *
 * Use, modification & distribution is subject to Boost Software License Ver 1. *
 * http://www.boost.org/LICENSE_1_0.txt                                         *
 *                                                                              *
 * Attributions:                                                                *
 * The code in this library is an extension of Bala Vatti's clipping algorithm: *
 * "A generic solution to polygon clipping"                                     *
 * Communications of the ACM, Vol 35, Issue 7 (July 1992) pp 56-63.             *
 * http://portal.acm.org/citation.cfm?id=129906                                 *
 *                                                                              *
 * Computer graphics and geometric modeling: implementation and algorithms      *
 * By Max K. Agoston                                                            *
 * Springer; 1 edition (January 4, 2005)                                        *
 * http://books.google.com/books?q=vatti+clipping+agoston                       *
 *                                                                              *
 * See also:                                                                    *
 * "Polygon Offsetting by Computing Winding Numbers"                            *
 * Paper no. DETC2005-85513 pp. 565-575                                         *
 * ASME 2005 International Design Engineering Technical Conferences             *
 * and Computers and Information in Engineering Conference (IDETC/CIE2005)      *
 * September 24-28, 2005 , Long Beach, California, USA                          *
 * http://www.me.berkeley.edu/~mcmains/pubs/DAC05OffsetPolygon.pdf              *
 *                                                                              *
 ******************************************************************************
******************************************************************************
 *                                                                              *
 * Author    :  Timo                                                            *
 * Version   :  6.4.2.2                                                         *
 * Date      :  8 September 2017                                                 *
 *                                                                              *
 * This is a translation of the C# Clipper library to Javascript.               *
 * Int128 struct of C# is implemented using JSBN of Tom Wu.                     *
 * Because Javascript lacks support for 64-bit integers, the space              *
 * is a little more restricted than in C# version.                              *
 *                                                                              *
 * C# version has support for coordinate space:                                 *
 * +-4611686018427387903 ( sqrt(2^127 -1)/2 )                                   *
 * while Javascript version has support for space:                              *
 * +-4503599627370495 ( sqrt(2^106 -1)/2 )                                      *
 *                                                                              *
 * Tom Wu's JSBN proved to be the fastest big integer library:                  *
 * http://jsperf.com/big-integer-library-test                                   *
 *                                                                              *
 * This class can be made simpler when (if ever) 64-bit integer support comes   *
 * or floating point Clipper is released.                                       *
 *                                                                              *
 ******************************************************************************
******************************************************************************
 *                                                                              *
 * Basic JavaScript BN library - subset useful for RSA encryption.              *
 * http://www-cs-students.stanford.edu/~tjw/jsbn/                               *
 * Copyright (c) 2005  Tom Wu                                                   *
 * All Rights Reserved.                                                         *
 * See "LICENSE" for details:                                                   *
 * http://www-cs-students.stanford.edu/~tjw/jsbn/LICENSE                        *
 *                                                                              *
 ******************************************************************************
*/
/*! d3-array 3.2.5

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! d3-contour 4.0.3

Copyright 2012-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! fzstd 0.1.1

MIT License

Copyright (c) 2020 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! simplify-js 1.2.4

Copyright (c) 2017, Vladimir Agafonkin
All rights reserved.

Redistribution and use in source and binary forms, with or without modification, are
permitted provided that the following conditions are met:

   1. Redistributions of source code must retain the above copyright notice, this list of
      conditions and the following disclaimer.

   2. Redistributions in binary form must reproduce the above copyright notice, this list
      of conditions and the following disclaimer in the documentation and/or other materials
      provided with the distribution.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND ANY
EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED WARRANTIES OF
MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE
COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL,
EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF
SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION)
HOWEVER CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR
TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
/*! svgpath 2.7.0

(The MIT License)

Copyright (C) 2013-2015 by Vitaly Puzrin

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
var Ir=Object.create;var de=Object.defineProperty;var _r=Object.getOwnPropertyDescriptor;var Tr=Object.getOwnPropertyNames;var wr=Object.getPrototypeOf,Lr=Object.prototype.hasOwnProperty;var lt=(e,o)=>()=>{try{return o||e((o={exports:{}}).exports,o),o.exports}catch(l){throw o=0,l}};var Xr=(e,o,l,a)=>{if(o&&typeof o=="object"||typeof o=="function")for(let u of Tr(o))!Lr.call(e,u)&&u!==l&&de(e,u,{get:()=>o[u],enumerable:!(a=_r(o,u))||a.enumerable});return e};var Wt=(e,o,l)=>(l=e!=null?Ir(wr(e)):{},Xr(o||!e||!e.__esModule?de(l,"default",{value:e,enumerable:!0}):l,e));var Ne=lt((rs,Ae)=>{"use strict";var ee=Object.defineProperty,Ar=Object.getOwnPropertyDescriptor,Nr=Object.getOwnPropertyNames,Er=Object.prototype.hasOwnProperty,Sr=(e,o)=>{for(var l in o)ee(e,l,{get:o[l],
enumerable:!0})},Or=(e,o,l,a)=>{if(o&&typeof o=="object"||typeof o=="function")for(let u of Nr(o))!Er.call(e,u)&&u!==l&&ee(e,u,{get:()=>o[u],enumerable:!(a=Ar(o,u))||a.enumerable});return e},gr=e=>Or(
ee({},"__esModule",{value:!0}),e),Pe={};Sr(Pe,{XmlCdata:()=>Ce,XmlComment:()=>Ie,XmlDeclaration:()=>_e,XmlDocument:()=>we,XmlDocumentType:()=>Le,XmlElement:()=>re,XmlError:()=>Xe,XmlNode:()=>G,XmlProcessingInstruction:()=>te,
XmlText:()=>ie,parseXml:()=>Zr});Ae.exports=gr(Pe);var Kt="",Yr=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g,Mr=class{constructor(e){if(this.m=this.u(e,!0),this.d=0,this.length=e.length,this.n=this.m!==this.length,
this.h=e,this.n){let o=[];for(let l=0,a=0;a<this.m;++a)o[a]=l,l+=e.codePointAt(l)>65535?2:1;this.A=o}}get B(){return this.d>=this.m}u(e,o=this.n){return o?e.replace(Yr,"_").length:e.length}p(e=1){this.
d=Math.min(this.m,this.d+e)}f(e=this.d){var o;return this.n?(o=this.A[e])!=null?o:1/0:e}G(e=1){let o=this.j(e);return this.p(e),o}v(e){let o=this.f(),l=this.h.slice(o,o+e);return this.p(this.u(l)),l}w(e){
let{length:o,n:l,h:a}=this,u=this.f(),d=u;if(l)for(;d<o;){let c=a[d],y=c>="\uD800"&&c<="\uDBFF";if(y&&(c+=a[d+1]),!e(c))break;d+=y?2:1}else for(;d<o&&e(a[d]);)++d;return this.v(d-u)}b(e){let{length:o}=e,
l=this.f();return e===this.h.slice(l,l+o)?(this.p(o===1?1:this.u(e)),e):Kt}x(e){let o=this.h.slice(this.f()).search(e);return o>0?this.v(o):Kt}s(e){let o=this.f(),l=this.h.indexOf(e,o);return l>0?this.
v(l-o):Kt}j(e=1){let{d:o,h:l}=this;return this.n?l.slice(this.f(o),this.f(o+e)):l.slice(o,o+e)}k(e=0){this.d=e>=0?Math.min(this.m,e):Math.max(0,this.d+e)}},Dr=/["&<]/,br=/['&<]/,Br=/\r\n|[\n\r\t]/g,Fr=/<|&|]]>/,
Rr=Object.freeze(Object.assign(Object.create(null),{amp:"&",apos:"'",gt:">",lt:"<",quot:'"'}));function Qt(e){let o=e.codePointAt(0);return o>=97&&o<=122||o>=65&&o<=90||o>=48&&o<=57||o===45||o===46||o===
183||o>=768&&o<=879||o===8255||o===8256||ye(e,o)}function ye(e,o=e.codePointAt(0)){return o>=97&&o<=122||o>=65&&o<=90||o===58||o===95||o>=192&&o<=214||o>=216&&o<=246||o>=248&&o<=767||o>=880&&o<=893||o>=
895&&o<=8191||o===8204||o===8205||o>=8304&&o<=8591||o>=11264&&o<=12271||o>=12289&&o<=55295||o>=63744&&o<=64975||o>=65008&&o<=65533||o>=65536&&o<=983039}function Wr(e){return e==="#"||Qt(e)}function qr(e){
let o=e.codePointAt(0);return o===32||o===9||o===10||o===13}function me(e){return e>=32&&e<=55295||e===10||e===9||e===13||e>=57344&&e<=65533||e>=65536&&e<=1114111}var at=class xe{constructor(){this.parent=
null,this.start=-1,this.end=-1}get document(){var o,l;return(l=(o=this.parent)==null?void 0:o.document)!=null?l:null}get isRootNode(){return this.parent!==null&&this.parent===this.document&&this.type===
xe.TYPE_ELEMENT}get preserveWhitespace(){var o;return!!((o=this.parent)!=null&&o.preserveWhitespace)}get type(){return""}toJSON(){let o={type:this.type};return this.isRootNode&&(o.isRootNode=!0),this.
preserveWhitespace&&(o.preserveWhitespace=!0),this.start!==-1&&(o.start=this.start,o.end=this.end),o}};at.TYPE_CDATA="cdata";at.TYPE_COMMENT="comment";at.TYPE_DOCUMENT="document";at.TYPE_DOCUMENT_TYPE=
"doctype";at.TYPE_ELEMENT="element";at.TYPE_PROCESSING_INSTRUCTION="pi";at.TYPE_TEXT="text";at.TYPE_XML_DECLARATION="xmldecl";var G=at,ie=class extends G{constructor(e=""){super(),this.text=e}get type(){
return G.TYPE_TEXT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{text:this.text})}},Ce=class extends ie{get type(){return G.TYPE_CDATA}},Ie=class extends G{constructor(e=""){super(),this.
content=e}get type(){return G.TYPE_COMMENT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{content:this.content})}},_e=class extends G{constructor(e,o,l){super(),this.version=e,this.encoding=
o??null,this.standalone=l??null}get type(){return G.TYPE_XML_DECLARATION}toJSON(){let e=G.prototype.toJSON.call(this);e.version=this.version;for(let o of["encoding","standalone"])this[o]!==null&&(e[o]=
this[o]);return e}},re=class Te extends G{constructor(o,l=Object.create(null),a=[]){super(),this.name=o,this.attributes=l,this.children=a}get isEmpty(){return this.children.length===0}get preserveWhitespace(){
let o=this;for(;o instanceof Te;){if("xml:space"in o.attributes)return o.attributes["xml:space"]==="preserve";o=o.parent}return!1}get text(){return this.children.map(o=>"text"in o?o.text:"").join("")}get type(){
return G.TYPE_ELEMENT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{name:this.name,attributes:this.attributes,children:this.children.map(o=>o.toJSON())})}},we=class extends G{constructor(e=[]){
super(),this.children=e}get document(){return this}get root(){for(let e of this.children)if(e instanceof re)return e;return null}get text(){return this.children.map(e=>"text"in e?e.text:"").join("")}get type(){
return G.TYPE_DOCUMENT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{children:this.children.map(e=>e.toJSON())})}},Le=class extends G{constructor(e,o,l,a){super(),this.name=e,this.publicId=
o??null,this.systemId=l??null,this.internalSubset=a??null}get type(){return G.TYPE_DOCUMENT_TYPE}toJSON(){let e=G.prototype.toJSON.call(this);e.name=this.name;for(let o of["publicId","systemId","inter\
nalSubset"])this[o]!==null&&(e[o]=this[o]);return e}},Xe=class extends Error{constructor(e,o,l){let a=1,u="",d=1;for(let p=0;p<o;++p){let m=l[p];m===`
`?(a=1,u="",d+=1):(a+=1,u+=m)}let c=l.indexOf(`
`,o);u+=c===-1?l.slice(o):l.slice(o,c);let y=0;u.length>50&&(a<40?u=u.slice(0,50):(y=a-20,u=u.slice(y,a+30))),super(`${e} (line ${d}, column ${a})
  ${u}
`+" ".repeat(a-y+1)+`^
`),this.column=a,this.excerpt=u,this.line=d,this.name="XmlError",this.pos=o}},te=class extends G{constructor(e,o=""){super(),this.name=e,this.content=o}get type(){return G.TYPE_PROCESSING_INSTRUCTION}toJSON(){
return Object.assign(G.prototype.toJSON.call(this),{name:this.name,content:this.content})}},ve="",kr=class{constructor(e,o={}){let l=this.document=new we;this.l=l,this.g=o,this.c=new Mr(e),this.g.includeOffsets&&
(l.start=0,l.end=e.length),this.parse()}i(e,o){return e.parent=this.l,this.g.includeOffsets&&(e.start=this.c.f(o),e.end=this.c.f()),this.l.children.push(e),!0}y(e,o,l=!0){let{children:a}=this.l,{length:u}=a;
if(l&&(e=qt(e)),u>0){let d=a[u-1];if(d?.type===G.TYPE_TEXT){let c=d;return c.text+=e,this.g.includeOffsets&&(c.end=this.c.f()),!0}}return this.i(new ie(e),o)}H(){let e=Object.create(null);for(;this.e();){
let o=this.q();if(!o)break;let l=this.t()&&this.I();if(l===!1)throw this.a("Attribute value expected");if(o in e)throw this.a(`Duplicate attribute: ${o}`);if(o==="xml:space"&&l!=="default"&&l!=="prese\
rve")throw this.a('Value of the `xml:space` attribute must be "default" or "preserve"');e[o]=l}if(this.g.sortAttributes){let o=Object.keys(e).sort(),l=Object.create(null);for(let a=0;a<o.length;++a){let u=o[a];
l[u]=e[u]}e=l}return e}I(){let{c:e}=this,o=e.j();if(o!=='"'&&o!=="'")return!1;e.p();let l,a=!1,u=ve,d=o==='"'?Dr:br;t:for(;!e.B;)switch(l=e.x(d),l&&(this.o(l),u+=l.replace(Br," ")),e.j()){case o:a=!0;
break t;case"&":u+=this.C();continue;case"<":throw this.a("Unescaped `<` is not allowed in an attribute value");default:break t}if(!a)throw this.a("Unclosed attribute");return e.p(),u}J(){let{c:e}=this,
o=e.d;if(!e.b("<![CDATA["))return!1;let l=e.s("]]>");if(this.o(l),!e.b("]]>"))throw this.a("Unclosed CDATA section");return this.g.preserveCdata?this.i(new Ce(qt(l)),o):this.y(l,o)}K(){let{c:e}=this,o=e.
d,l=e.x(Fr);if(!l)return!1;if(this.o(l),e.j(3)==="]]>")throw this.a("Element content may not contain the CDATA section close delimiter `]]>`");return this.y(l,o)}D(){let{c:e}=this,o=e.d;if(!e.b("<!--"))
return!1;let l=e.s("--");if(this.o(l),!e.b("-->"))throw e.j(2)==="--"?this.a("The string `--` isn't allowed inside a comment"):this.a("Unclosed comment");return this.g.preserveComments?this.i(new Ie(qt(
l)),o):!0}L(){let e=this.c.d,o=this.C();return o?this.y(o,e,!1):!1}M(){let{c:e}=this,o=e.d;if(!e.b("<!DOCTYPE"))return!1;let l=this.e()&&this.q();if(!l)throw this.a("Expected a name");let a,u;if(this.
e()){if(e.b("PUBLIC")){if(a=this.e()&&this.N(),a===!1)throw this.a("Expected a public identifier");this.e()}if(a!==void 0||e.b("SYSTEM")){if(this.e(),u=this.r(),u===!1)throw this.a("Expected a system \
identifier");this.e()}}let d;if(e.b("[")){if(d=e.x(/\][\x20\t\r\n]*>/),!e.b("]"))throw this.a("Unclosed internal subset");this.e()}if(!e.b(">"))throw this.a("Unclosed doctype declaration");return this.
g.preserveDocumentType?this.i(new Le(l,a,u,d),o):!0}E(){let{c:e}=this,o=e.d;if(!e.b("<"))return!1;let l=this.q();if(!l)return e.k(o),!1;let a=this.H(),u=!!e.b("/>"),d=new re(l,a);if(d.parent=this.l,!u){
if(!e.b(">"))throw this.a(`Unclosed start tag for element \`${l}\``);this.l=d;do this.K();while(this.E()||this.L()||this.J()||this.F()||this.D());let c=e.d,y;if(!e.b("</")||!(y=this.q())||y!==l)throw e.
k(c),this.a(`Missing end tag for element ${l}`);if(this.e(),!e.b(">"))throw this.a(`Unclosed end tag for element ${l}`);this.l=d.parent}return this.i(d,o)}t(){return this.e(),this.c.b("=")?(this.e(),!0):
!1}z(){return this.D()||this.F()||this.e()}q(){return ye(this.c.j())?this.c.w(Qt):ve}F(){let{c:e}=this,o=e.d;if(!e.b("<?"))return!1;let l=this.q();if(l){if(l.toLowerCase()==="xml")throw e.k(o),this.a(
"XML declaration isn't allowed here")}else throw this.a("Invalid processing instruction");if(!this.e()){if(e.b("?>"))return this.i(new te(l),o);throw this.a("Whitespace is required after a processing \
instruction name")}let a=e.s("?>");if(this.o(a),!e.b("?>"))throw this.a("Unterminated processing instruction");return this.i(new te(l,qt(a)),o)}O(){let{c:e}=this,o=e.d;for(this.P();this.z(););if(this.
M())for(;this.z(););return o<e.d}N(){let e=this.c.d,o=this.r();if(o!==!1&&!/^[-\x20\r\na-zA-Z0-9'()+,./:=?;!*#@$_%]*$/.test(o))throw this.c.k(e),this.a("Invalid character in public identifier");return o}C(){
let{c:e}=this;if(!e.b("&"))return!1;let o=e.w(Wr);if(e.G()!==";")throw this.a("Unterminated reference (a reference must end with `;`)");let l;if(o[0]==="#"){let a=o[1]==="x"?parseInt(o.slice(2),16):parseInt(
o.slice(1),10);if(isNaN(a)||!/^#(?:x[0-9A-Fa-f]+|[0-9]+)$/.test(o))throw this.a("Invalid character reference");if(!me(a))throw this.a("Character reference resolves to an invalid character");l=String.fromCodePoint(
a)}else if(l=Rr[o],l===void 0){let{ignoreUndefinedEntities:a,resolveUndefinedEntity:u}=this.g,d=`&${o};`;if(u){let c=u(d);if(c!=null){let y=typeof c;if(y!=="string")throw new TypeError(`\`resolveUndefi\
nedEntity()\` must return a string, \`null\`, or \`undefined\`, but returned a value of type ${y}`);return c}}if(a)return d;throw e.k(-d.length),this.a(`Named entity isn't defined: ${d}`)}return l}r(){
let{c:e}=this,o=e.b('"')||e.b("'");if(!o)return!1;let l=e.s(o);if(this.o(l),!e.b(o))throw this.a("Missing end quote");return l}e(){return!!this.c.w(qr)}P(){let{c:e}=this,o=e.d;if(!e.b("<?xml"))return!1;
if(Qt(e.j()))return e.k(o),!1;if(!this.e())throw this.a("Invalid XML declaration");let l=!!e.b("version")&&this.t()&&this.r();if(l===!1)throw this.a("XML version is missing or invalid");if(!/^1\.[0-9]+$/.
test(l))throw this.a("Invalid character in version number");let a,u;if(this.e()){if(a=!!e.b("encoding")&&this.t()&&this.r(),a){if(!/^[A-Za-z][\w.-]*$/.test(a))throw this.a("Invalid character in encodi\
ng name");this.e()}if(u=!!e.b("standalone")&&this.t()&&this.r(),u){if(u!=="yes"&&u!=="no")throw this.a('Only "yes" and "no" are permitted as values of `standalone`');this.e()}}if(!e.b("?>"))throw this.
a("Invalid or unclosed XML declaration");return this.g.preserveXmlDeclaration?this.i(new _e(l,a||void 0,u||void 0),o):!0}a(e){let{c:o}=this;return new Xe(e,o.d,o.h)}parse(){if(this.c.b("\uFEFF"),this.
O(),!this.E())throw this.a("Root element is missing or invalid");for(;this.z(););if(!this.c.B)throw this.a("Extra content at the end of the document")}o(e){let{length:o}=e;for(let l=0;l<o;++l){let a=e.
codePointAt(l);if(!me(a))throw this.c.k(-([...e].length-l)),this.a("Invalid character");a>65535&&(l+=1)}}};function qt(e){let o=0;for(;(o=e.indexOf("\r",o))!==-1;)e=e[o+1]===`
`?e.slice(0,o)+e.slice(o+1):e.slice(0,o)+`
`+e.slice(o+1);return e}function Zr(e,o){return new kr(e,o).document}});var Ee=lt((ds,kt)=>{(function(){"use strict";var e={};e.version="6.4.2.2",e.use_lines=!0,e.use_xyz=!1;var o=!1;typeof kt<"u"&&kt.exports?(kt.exports=e,o=!0):(typeof define=="function"&&define.amd&&define(
e),typeof document<"u"?window.ClipperLib=e:self.ClipperLib=e);var l;if(o){var a="chrome";l="Netscape"}else{var a=navigator.userAgent.toString().toLowerCase();l=navigator.appName}var u={};a.indexOf("ch\
rome")!=-1&&a.indexOf("chromium")==-1?u.chrome=1:u.chrome=0,a.indexOf("chromium")!=-1?u.chromium=1:u.chromium=0,a.indexOf("safari")!=-1&&a.indexOf("chrome")==-1&&a.indexOf("chromium")==-1?u.safari=1:u.
safari=0,a.indexOf("firefox")!=-1?u.firefox=1:u.firefox=0,a.indexOf("firefox/17")!=-1?u.firefox17=1:u.firefox17=0,a.indexOf("firefox/15")!=-1?u.firefox15=1:u.firefox15=0,a.indexOf("firefox/3")!=-1?u.firefox3=
1:u.firefox3=0,a.indexOf("opera")!=-1?u.opera=1:u.opera=0,a.indexOf("msie 10")!=-1?u.msie10=1:u.msie10=0,a.indexOf("msie 9")!=-1?u.msie9=1:u.msie9=0,a.indexOf("msie 8")!=-1?u.msie8=1:u.msie8=0,a.indexOf(
"msie 7")!=-1?u.msie7=1:u.msie7=0,a.indexOf("msie ")!=-1?u.msie=1:u.msie=0,e.biginteger_used=null;var d,c=0xdeadbeefcafe,y=(c&16777215)==15715070;function p(t,i,r){e.biginteger_used=1,t!=null&&(typeof t==
"number"&&typeof i>"u"?this.fromInt(t):typeof t=="number"?this.fromNumber(t,i,r):i==null&&typeof t!="string"?this.fromString(t,256):this.fromString(t,i))}function m(){return new p(null,void 0,void 0)}
function C(t,i,r,n,s,f){for(;--f>=0;){var h=i*this[t++]+r[n]+s;s=Math.floor(h/67108864),r[n++]=h&67108863}return s}function I(t,i,r,n,s,f){for(var h=i&32767,v=i>>15;--f>=0;){var P=this[t]&32767,x=this[t++]>>
15,w=v*P+x*h;P=h*P+((w&32767)<<15)+r[n]+(s&1073741823),s=(P>>>30)+(w>>>15)+v*x+(s>>>30),r[n++]=P&1073741823}return s}function T(t,i,r,n,s,f){for(var h=i&16383,v=i>>14;--f>=0;){var P=this[t]&16383,x=this[t++]>>
14,w=v*P+x*h;P=h*P+((w&16383)<<14)+r[n]+s,s=(P>>28)+(w>>14)+v*x,r[n++]=P&268435455}return s}y&&l=="Microsoft Internet Explorer"?(p.prototype.am=I,d=30):y&&l!="Netscape"?(p.prototype.am=C,d=26):(p.prototype.
am=T,d=28),p.prototype.DB=d,p.prototype.DM=(1<<d)-1,p.prototype.DV=1<<d;var A=52;p.prototype.FV=Math.pow(2,A),p.prototype.F1=A-d,p.prototype.F2=2*d-A;var E="0123456789abcdefghijklmnopqrstuvwxyz",X=new Array,
S,O;for(S=48,O=0;O<=9;++O)X[S++]=O;for(S=97,O=10;O<36;++O)X[S++]=O;for(S=65,O=10;O<36;++O)X[S++]=O;function M(t){return E.charAt(t)}function R(t,i){var r=X[t.charCodeAt(i)];return r??-1}function H(t){
for(var i=this.t-1;i>=0;--i)t[i]=this[i];t.t=this.t,t.s=this.s}function q(t){this.t=1,this.s=t<0?-1:0,t>0?this[0]=t:t<-1?this[0]=t+this.DV:this.t=0}function N(t){var i=m();return i.fromInt(t),i}function W(t,i){
var r;if(i==16)r=4;else if(i==8)r=3;else if(i==256)r=8;else if(i==2)r=1;else if(i==32)r=5;else if(i==4)r=2;else{this.fromRadix(t,i);return}this.t=0,this.s=0;for(var n=t.length,s=!1,f=0;--n>=0;){var h=r==
8?t[n]&255:R(t,n);if(h<0){t.charAt(n)=="-"&&(s=!0);continue}s=!1,f==0?this[this.t++]=h:f+r>this.DB?(this[this.t-1]|=(h&(1<<this.DB-f)-1)<<f,this[this.t++]=h>>this.DB-f):this[this.t-1]|=h<<f,f+=r,f>=this.
DB&&(f-=this.DB)}r==8&&(t[0]&128)!=0&&(this.s=-1,f>0&&(this[this.t-1]|=(1<<this.DB-f)-1<<f)),this.clamp(),s&&p.ZERO.subTo(this,this)}function J(){for(var t=this.s&this.DM;this.t>0&&this[this.t-1]==t;)
--this.t}function z(t){if(this.s<0)return"-"+this.negate().toString(t);var i;if(t==16)i=4;else if(t==8)i=3;else if(t==2)i=1;else if(t==32)i=5;else if(t==4)i=2;else return this.toRadix(t);var r=(1<<i)-
1,n,s=!1,f="",h=this.t,v=this.DB-h*this.DB%i;if(h-- >0)for(v<this.DB&&(n=this[h]>>v)>0&&(s=!0,f=M(n));h>=0;)v<i?(n=(this[h]&(1<<v)-1)<<i-v,n|=this[--h]>>(v+=this.DB-i)):(n=this[h]>>(v-=i)&r,v<=0&&(v+=
this.DB,--h)),n>0&&(s=!0),s&&(f+=M(n));return s?f:"0"}function Y(){var t=m();return p.ZERO.subTo(this,t),t}function Z(){return this.s<0?this.negate():this}function rt(t){var i=this.s-t.s;if(i!=0)return i;
var r=this.t;if(i=r-t.t,i!=0)return this.s<0?-i:i;for(;--r>=0;)if((i=this[r]-t[r])!=0)return i;return 0}function K(t){var i=1,r;return(r=t>>>16)!=0&&(t=r,i+=16),(r=t>>8)!=0&&(t=r,i+=8),(r=t>>4)!=0&&(t=
r,i+=4),(r=t>>2)!=0&&(t=r,i+=2),(r=t>>1)!=0&&(t=r,i+=1),i}function k(){return this.t<=0?0:this.DB*(this.t-1)+K(this[this.t-1]^this.s&this.DM)}function D(t,i){var r;for(r=this.t-1;r>=0;--r)i[r+t]=this[r];
for(r=t-1;r>=0;--r)i[r]=0;i.t=this.t+t,i.s=this.s}function Q(t,i){for(var r=t;r<this.t;++r)i[r-t]=this[r];i.t=Math.max(this.t-t,0),i.s=this.s}function vt(t,i){var r=t%this.DB,n=this.DB-r,s=(1<<n)-1,f=Math.
floor(t/this.DB),h=this.s<<r&this.DM,v;for(v=this.t-1;v>=0;--v)i[v+f+1]=this[v]>>n|h,h=(this[v]&s)<<r;for(v=f-1;v>=0;--v)i[v]=0;i[f]=h,i.t=this.t+f+1,i.s=this.s,i.clamp()}function Pt(t,i){i.s=this.s;var r=Math.
floor(t/this.DB);if(r>=this.t){i.t=0;return}var n=t%this.DB,s=this.DB-n,f=(1<<n)-1;i[0]=this[r]>>n;for(var h=r+1;h<this.t;++h)i[h-r-1]|=(this[h]&f)<<s,i[h-r]=this[h]>>n;n>0&&(i[this.t-r-1]|=(this.s&f)<<
s),i.t=this.t-r,i.clamp()}function yt(t,i){for(var r=0,n=0,s=Math.min(t.t,this.t);r<s;)n+=this[r]-t[r],i[r++]=n&this.DM,n>>=this.DB;if(t.t<this.t){for(n-=t.s;r<this.t;)n+=this[r],i[r++]=n&this.DM,n>>=
this.DB;n+=this.s}else{for(n+=this.s;r<t.t;)n-=t[r],i[r++]=n&this.DM,n>>=this.DB;n-=t.s}i.s=n<0?-1:0,n<-1?i[r++]=this.DV+n:n>0&&(i[r++]=n),i.t=r,i.clamp()}function At(t,i){var r=this.abs(),n=t.abs(),s=r.
t;for(i.t=s+n.t;--s>=0;)i[s]=0;for(s=0;s<n.t;++s)i[s+r.t]=r.am(0,n[s],i,s,0,r.t);i.s=0,i.clamp(),this.s!=t.s&&p.ZERO.subTo(i,i)}function bt(t){for(var i=this.abs(),r=t.t=2*i.t;--r>=0;)t[r]=0;for(r=0;r<
i.t-1;++r){var n=i.am(r,i[r],t,2*r,0,1);(t[r+i.t]+=i.am(r+1,2*i[r],t,2*r+1,n,i.t-r-1))>=i.DV&&(t[r+i.t]-=i.DV,t[r+i.t+1]=1)}t.t>0&&(t[t.t-1]+=i.am(r,i[r],t,2*r,0,1)),t.s=0,t.clamp()}function Nt(t,i,r){
var n=t.abs();if(!(n.t<=0)){var s=this.abs();if(s.t<n.t){i?.fromInt(0),r!=null&&this.copyTo(r);return}r==null&&(r=m());var f=m(),h=this.s,v=t.s,P=this.DB-K(n[n.t-1]);P>0?(n.lShiftTo(P,f),s.lShiftTo(P,
r)):(n.copyTo(f),s.copyTo(r));var x=f.t,w=f[x-1];if(w!=0){var _=w*(1<<this.F1)+(x>1?f[x-2]>>this.F2:0),L=this.FV/_,g=(1<<this.F1)/_,B=1<<this.F2,F=r.t,U=F-x,et=i??m();for(f.dlShiftTo(U,et),r.compareTo(
et)>=0&&(r[r.t++]=1,r.subTo(et,r)),p.ONE.dlShiftTo(x,et),et.subTo(f,f);f.t<x;)f[f.t++]=0;for(;--U>=0;){var ot=r[--F]==w?this.DM:Math.floor(r[F]*L+(r[F-1]+B)*g);if((r[F]+=f.am(0,ot,r,U,0,x))<ot)for(f.dlShiftTo(
U,et),r.subTo(et,r);r[F]<--ot;)r.subTo(et,r)}i!=null&&(r.drShiftTo(x,i),h!=v&&p.ZERO.subTo(i,i)),r.t=x,r.clamp(),P>0&&r.rShiftTo(P,r),h<0&&p.ZERO.subTo(r,r)}}}function Bt(t){var i=m();return this.abs().
divRemTo(t,null,i),this.s<0&&i.compareTo(p.ZERO)>0&&t.subTo(i,i),i}function st(t){this.m=t}function Ft(t){return t.s<0||t.compareTo(this.m)>=0?t.mod(this.m):t}function Rt(t){return t}function ft(t){t.
divRemTo(this.m,null,t)}function pt(t,i,r){t.multiplyTo(i,r),this.reduce(r)}function xt(t,i){t.squareTo(i),this.reduce(i)}st.prototype.convert=Ft,st.prototype.revert=Rt,st.prototype.reduce=ft,st.prototype.
mulTo=pt,st.prototype.sqrTo=xt;function Ct(){if(this.t<1)return 0;var t=this[0];if((t&1)==0)return 0;var i=t&3;return i=i*(2-(t&15)*i)&15,i=i*(2-(t&255)*i)&255,i=i*(2-((t&65535)*i&65535))&65535,i=i*(2-
t*i%this.DV)%this.DV,i>0?this.DV-i:-i}function it(t){this.m=t,this.mp=t.invDigit(),this.mpl=this.mp&32767,this.mph=this.mp>>15,this.um=(1<<t.DB-15)-1,this.mt2=2*t.t}function ct(t){var i=m();return t.abs().
dlShiftTo(this.m.t,i),i.divRemTo(this.m,null,i),t.s<0&&i.compareTo(p.ZERO)>0&&this.m.subTo(i,i),i}function jt(t){var i=m();return t.copyTo(i),this.reduce(i),i}function si(t){for(;t.t<=this.mt2;)t[t.t++]=
0;for(var i=0;i<this.m.t;++i){var r=t[i]&32767,n=r*this.mpl+((r*this.mph+(t[i]>>15)*this.mpl&this.um)<<15)&t.DM;for(r=i+this.m.t,t[r]+=this.m.am(0,n,t,i,0,this.m.t);t[r]>=t.DV;)t[r]-=t.DV,t[++r]++}t.clamp(),
t.drShiftTo(this.m.t,t),t.compareTo(this.m)>=0&&t.subTo(this.m,t)}function oi(t,i){t.squareTo(i),this.reduce(i)}function li(t,i,r){t.multiplyTo(i,r),this.reduce(r)}it.prototype.convert=ct,it.prototype.
revert=jt,it.prototype.reduce=si,it.prototype.mulTo=li,it.prototype.sqrTo=oi;function fi(){return(this.t>0?this[0]&1:this.s)==0}function ai(t,i){if(t>4294967295||t<1)return p.ONE;var r=m(),n=m(),s=i.convert(
this),f=K(t)-1;for(s.copyTo(r);--f>=0;)if(i.sqrTo(r,n),(t&1<<f)>0)i.mulTo(n,s,r);else{var h=r;r=n,n=h}return i.revert(r)}function ui(t,i){var r;return t<256||i.isEven()?r=new st(i):r=new it(i),this.exp(
t,r)}p.prototype.copyTo=H,p.prototype.fromInt=q,p.prototype.fromString=W,p.prototype.clamp=J,p.prototype.dlShiftTo=D,p.prototype.drShiftTo=Q,p.prototype.lShiftTo=vt,p.prototype.rShiftTo=Pt,p.prototype.
subTo=yt,p.prototype.multiplyTo=At,p.prototype.squareTo=bt,p.prototype.divRemTo=Nt,p.prototype.invDigit=Ct,p.prototype.isEven=fi,p.prototype.exp=ai,p.prototype.toString=z,p.prototype.negate=Y,p.prototype.
abs=Z,p.prototype.compareTo=rt,p.prototype.bitLength=k,p.prototype.mod=Bt,p.prototype.modPowInt=ui,p.ZERO=N(0),p.ONE=N(1);function hi(){var t=m();return this.copyTo(t),t}function pi(){if(this.s<0){if(this.
t==1)return this[0]-this.DV;if(this.t==0)return-1}else{if(this.t==1)return this[0];if(this.t==0)return 0}return(this[1]&(1<<32-this.DB)-1)<<this.DB|this[0]}function ci(){return this.t==0?this.s:this[0]<<
24>>24}function di(){return this.t==0?this.s:this[0]<<16>>16}function mi(t){return Math.floor(Math.LN2*this.DB/Math.log(t))}function vi(){return this.s<0?-1:this.t<=0||this.t==1&&this[0]<=0?0:1}function Pi(t){
if(t==null&&(t=10),this.signum()==0||t<2||t>36)return"0";var i=this.chunkSize(t),r=Math.pow(t,i),n=N(r),s=m(),f=m(),h="";for(this.divRemTo(n,s,f);s.signum()>0;)h=(r+f.intValue()).toString(t).substr(1)+
h,s.divRemTo(n,s,f);return f.intValue().toString(t)+h}function yi(t,i){this.fromInt(0),i==null&&(i=10);for(var r=this.chunkSize(i),n=Math.pow(i,r),s=!1,f=0,h=0,v=0;v<t.length;++v){var P=R(t,v);if(P<0){
t.charAt(v)=="-"&&this.signum()==0&&(s=!0);continue}h=i*h+P,++f>=r&&(this.dMultiply(n),this.dAddOffset(h,0),f=0,h=0)}f>0&&(this.dMultiply(Math.pow(i,f)),this.dAddOffset(h,0)),s&&p.ZERO.subTo(this,this)}
function xi(t,i,r){if(typeof i=="number")if(t<2)this.fromInt(1);else for(this.fromNumber(t,r),this.testBit(t-1)||this.bitwiseTo(p.ONE.shiftLeft(t-1),$t,this),this.isEven()&&this.dAddOffset(1,0);!this.
isProbablePrime(i);)this.dAddOffset(2,0),this.bitLength()>t&&this.subTo(p.ONE.shiftLeft(t-1),this);else{var n=new Array,s=t&7;n.length=(t>>3)+1,i.nextBytes(n),s>0?n[0]&=(1<<s)-1:n[0]=0,this.fromString(
n,256)}}function Ci(){var t=this.t,i=new Array;i[0]=this.s;var r=this.DB-t*this.DB%8,n,s=0;if(t-- >0)for(r<this.DB&&(n=this[t]>>r)!=(this.s&this.DM)>>r&&(i[s++]=n|this.s<<this.DB-r);t>=0;)r<8?(n=(this[t]&
(1<<r)-1)<<8-r,n|=this[--t]>>(r+=this.DB-8)):(n=this[t]>>(r-=8)&255,r<=0&&(r+=this.DB,--t)),(n&128)!=0&&(n|=-256),s==0&&(this.s&128)!=(n&128)&&++s,(s>0||n!=this.s)&&(i[s++]=n);return i}function Ii(t){
return this.compareTo(t)==0}function _i(t){return this.compareTo(t)<0?this:t}function Ti(t){return this.compareTo(t)>0?this:t}function wi(t,i,r){var n,s,f=Math.min(t.t,this.t);for(n=0;n<f;++n)r[n]=i(this[n],
t[n]);if(t.t<this.t){for(s=t.s&this.DM,n=f;n<this.t;++n)r[n]=i(this[n],s);r.t=this.t}else{for(s=this.s&this.DM,n=f;n<t.t;++n)r[n]=i(s,t[n]);r.t=t.t}r.s=i(this.s,t.s),r.clamp()}function Li(t,i){return t&
i}function Xi(t){var i=m();return this.bitwiseTo(t,Li,i),i}function $t(t,i){return t|i}function Ai(t){var i=m();return this.bitwiseTo(t,$t,i),i}function ue(t,i){return t^i}function Ni(t){var i=m();return this.
bitwiseTo(t,ue,i),i}function he(t,i){return t&~i}function Ei(t){var i=m();return this.bitwiseTo(t,he,i),i}function Si(){for(var t=m(),i=0;i<this.t;++i)t[i]=this.DM&~this[i];return t.t=this.t,t.s=~this.
s,t}function Oi(t){var i=m();return t<0?this.rShiftTo(-t,i):this.lShiftTo(t,i),i}function gi(t){var i=m();return t<0?this.lShiftTo(-t,i):this.rShiftTo(t,i),i}function Yi(t){if(t==0)return-1;var i=0;return(t&
65535)==0&&(t>>=16,i+=16),(t&255)==0&&(t>>=8,i+=8),(t&15)==0&&(t>>=4,i+=4),(t&3)==0&&(t>>=2,i+=2),(t&1)==0&&++i,i}function Mi(){for(var t=0;t<this.t;++t)if(this[t]!=0)return t*this.DB+Yi(this[t]);return this.
s<0?this.t*this.DB:-1}function Di(t){for(var i=0;t!=0;)t&=t-1,++i;return i}function bi(){for(var t=0,i=this.s&this.DM,r=0;r<this.t;++r)t+=Di(this[r]^i);return t}function Bi(t){var i=Math.floor(t/this.
DB);return i>=this.t?this.s!=0:(this[i]&1<<t%this.DB)!=0}function Fi(t,i){var r=p.ONE.shiftLeft(t);return this.bitwiseTo(r,i,r),r}function Ri(t){return this.changeBit(t,$t)}function Wi(t){return this.
changeBit(t,he)}function qi(t){return this.changeBit(t,ue)}function ki(t,i){for(var r=0,n=0,s=Math.min(t.t,this.t);r<s;)n+=this[r]+t[r],i[r++]=n&this.DM,n>>=this.DB;if(t.t<this.t){for(n+=t.s;r<this.t;)
n+=this[r],i[r++]=n&this.DM,n>>=this.DB;n+=this.s}else{for(n+=this.s;r<t.t;)n+=t[r],i[r++]=n&this.DM,n>>=this.DB;n+=t.s}i.s=n<0?-1:0,n>0?i[r++]=n:n<-1&&(i[r++]=this.DV+n),i.t=r,i.clamp()}function Zi(t){
var i=m();return this.addTo(t,i),i}function Ui(t){var i=m();return this.subTo(t,i),i}function Ji(t){var i=m();return this.multiplyTo(t,i),i}function Hi(){var t=m();return this.squareTo(t),t}function zi(t){
var i=m();return this.divRemTo(t,i,null),i}function Gi(t){var i=m();return this.divRemTo(t,null,i),i}function Vi(t){var i=m(),r=m();return this.divRemTo(t,i,r),new Array(i,r)}function ji(t){this[this.
t]=this.am(0,t-1,this,0,0,this.t),++this.t,this.clamp()}function $i(t,i){if(t!=0){for(;this.t<=i;)this[this.t++]=0;for(this[i]+=t;this[i]>=this.DV;)this[i]-=this.DV,++i>=this.t&&(this[this.t++]=0),++this[i]}}
function Et(){}function pe(t){return t}function Ki(t,i,r){t.multiplyTo(i,r)}function Qi(t,i){t.squareTo(i)}Et.prototype.convert=pe,Et.prototype.revert=pe,Et.prototype.mulTo=Ki,Et.prototype.sqrTo=Qi;function tr(t){
return this.exp(t,new Et)}function er(t,i,r){var n=Math.min(this.t+t.t,i);for(r.s=0,r.t=n;n>0;)r[--n]=0;var s;for(s=r.t-this.t;n<s;++n)r[n+this.t]=this.am(0,t[n],r,n,0,this.t);for(s=Math.min(t.t,i);n<
s;++n)this.am(0,t[n],r,n,0,i-n);r.clamp()}function ir(t,i,r){--i;var n=r.t=this.t+t.t-i;for(r.s=0;--n>=0;)r[n]=0;for(n=Math.max(i-this.t,0);n<t.t;++n)r[this.t+n-i]=this.am(i-n,t[n],r,0,0,this.t+n-i);r.
clamp(),r.drShiftTo(1,r)}function It(t){this.r2=m(),this.q3=m(),p.ONE.dlShiftTo(2*t.t,this.r2),this.mu=this.r2.divide(t),this.m=t}function rr(t){if(t.s<0||t.t>2*this.m.t)return t.mod(this.m);if(t.compareTo(
this.m)<0)return t;var i=m();return t.copyTo(i),this.reduce(i),i}function nr(t){return t}function sr(t){for(t.drShiftTo(this.m.t-1,this.r2),t.t>this.m.t+1&&(t.t=this.m.t+1,t.clamp()),this.mu.multiplyUpperTo(
this.r2,this.m.t+1,this.q3),this.m.multiplyLowerTo(this.q3,this.m.t+1,this.r2);t.compareTo(this.r2)<0;)t.dAddOffset(1,this.m.t+1);for(t.subTo(this.r2,t);t.compareTo(this.m)>=0;)t.subTo(this.m,t)}function or(t,i){
t.squareTo(i),this.reduce(i)}function lr(t,i,r){t.multiplyTo(i,r),this.reduce(r)}It.prototype.convert=rr,It.prototype.revert=nr,It.prototype.reduce=sr,It.prototype.mulTo=lr,It.prototype.sqrTo=or;function fr(t,i){
var r=t.bitLength(),n,s=N(1),f;if(r<=0)return s;r<18?n=1:r<48?n=3:r<144?n=4:r<768?n=5:n=6,r<8?f=new st(i):i.isEven()?f=new It(i):f=new it(i);var h=new Array,v=3,P=n-1,x=(1<<n)-1;if(h[1]=f.convert(this),
n>1){var w=m();for(f.sqrTo(h[1],w);v<=x;)h[v]=m(),f.mulTo(w,h[v-2],h[v]),v+=2}var _=t.t-1,L,g=!0,B=m(),F;for(r=K(t[_])-1;_>=0;){for(r>=P?L=t[_]>>r-P&x:(L=(t[_]&(1<<r+1)-1)<<P-r,_>0&&(L|=t[_-1]>>this.DB+
r-P)),v=n;(L&1)==0;)L>>=1,--v;if((r-=v)<0&&(r+=this.DB,--_),g)h[L].copyTo(s),g=!1;else{for(;v>1;)f.sqrTo(s,B),f.sqrTo(B,s),v-=2;v>0?f.sqrTo(s,B):(F=s,s=B,B=F),f.mulTo(B,h[L],s)}for(;_>=0&&(t[_]&1<<r)==
0;)f.sqrTo(s,B),F=s,s=B,B=F,--r<0&&(r=this.DB-1,--_)}return f.revert(s)}function ar(t){var i=this.s<0?this.negate():this.clone(),r=t.s<0?t.negate():t.clone();if(i.compareTo(r)<0){var n=i;i=r,r=n}var s=i.
getLowestSetBit(),f=r.getLowestSetBit();if(f<0)return i;for(s<f&&(f=s),f>0&&(i.rShiftTo(f,i),r.rShiftTo(f,r));i.signum()>0;)(s=i.getLowestSetBit())>0&&i.rShiftTo(s,i),(s=r.getLowestSetBit())>0&&r.rShiftTo(
s,r),i.compareTo(r)>=0?(i.subTo(r,i),i.rShiftTo(1,i)):(r.subTo(i,r),r.rShiftTo(1,r));return f>0&&r.lShiftTo(f,r),r}function ur(t){if(t<=0)return 0;var i=this.DV%t,r=this.s<0?t-1:0;if(this.t>0)if(i==0)
r=this[0]%t;else for(var n=this.t-1;n>=0;--n)r=(i*r+this[n])%t;return r}function hr(t){var i=t.isEven();if(this.isEven()&&i||t.signum()==0)return p.ZERO;for(var r=t.clone(),n=this.clone(),s=N(1),f=N(0),
h=N(0),v=N(1);r.signum()!=0;){for(;r.isEven();)r.rShiftTo(1,r),i?((!s.isEven()||!f.isEven())&&(s.addTo(this,s),f.subTo(t,f)),s.rShiftTo(1,s)):f.isEven()||f.subTo(t,f),f.rShiftTo(1,f);for(;n.isEven();)
n.rShiftTo(1,n),i?((!h.isEven()||!v.isEven())&&(h.addTo(this,h),v.subTo(t,v)),h.rShiftTo(1,h)):v.isEven()||v.subTo(t,v),v.rShiftTo(1,v);r.compareTo(n)>=0?(r.subTo(n,r),i&&s.subTo(h,s),f.subTo(v,f)):(n.
subTo(r,n),i&&h.subTo(s,h),v.subTo(f,v))}if(n.compareTo(p.ONE)!=0)return p.ZERO;if(v.compareTo(t)>=0)return v.subtract(t);if(v.signum()<0)v.addTo(t,v);else return v;return v.signum()<0?v.add(t):v}var tt=[
2,3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,59,61,67,71,73,79,83,89,97,101,103,107,109,113,127,131,137,139,149,151,157,163,167,173,179,181,191,193,197,199,211,223,227,229,233,239,241,251,257,263,269,271,
277,281,283,293,307,311,313,317,331,337,347,349,353,359,367,373,379,383,389,397,401,409,419,421,431,433,439,443,449,457,461,463,467,479,487,491,499,503,509,521,523,541,547,557,563,569,571,577,587,593,
599,601,607,613,617,619,631,641,643,647,653,659,661,673,677,683,691,701,709,719,727,733,739,743,751,757,761,769,773,787,797,809,811,821,823,827,829,839,853,857,859,863,877,881,883,887,907,911,919,929,
937,941,947,953,967,971,977,983,991,997],pr=(1<<26)/tt[tt.length-1];function cr(t){var i,r=this.abs();if(r.t==1&&r[0]<=tt[tt.length-1]){for(i=0;i<tt.length;++i)if(r[0]==tt[i])return!0;return!1}if(r.isEven())
return!1;for(i=1;i<tt.length;){for(var n=tt[i],s=i+1;s<tt.length&&n<pr;)n*=tt[s++];for(n=r.modInt(n);i<s;)if(n%tt[i++]==0)return!1}return r.millerRabin(t)}function dr(t){var i=this.subtract(p.ONE),r=i.
getLowestSetBit();if(r<=0)return!1;var n=i.shiftRight(r);t=t+1>>1,t>tt.length&&(t=tt.length);for(var s=m(),f=0;f<t;++f){s.fromInt(tt[Math.floor(Math.random()*tt.length)]);var h=s.modPow(n,this);if(h.compareTo(
p.ONE)!=0&&h.compareTo(i)!=0){for(var v=1;v++<r&&h.compareTo(i)!=0;)if(h=h.modPowInt(2,this),h.compareTo(p.ONE)==0)return!1;if(h.compareTo(i)!=0)return!1}}return!0}p.prototype.chunkSize=mi,p.prototype.
toRadix=Pi,p.prototype.fromRadix=yi,p.prototype.fromNumber=xi,p.prototype.bitwiseTo=wi,p.prototype.changeBit=Fi,p.prototype.addTo=ki,p.prototype.dMultiply=ji,p.prototype.dAddOffset=$i,p.prototype.multiplyLowerTo=
er,p.prototype.multiplyUpperTo=ir,p.prototype.modInt=ur,p.prototype.millerRabin=dr,p.prototype.clone=hi,p.prototype.intValue=pi,p.prototype.byteValue=ci,p.prototype.shortValue=di,p.prototype.signum=vi,
p.prototype.toByteArray=Ci,p.prototype.equals=Ii,p.prototype.min=_i,p.prototype.max=Ti,p.prototype.and=Xi,p.prototype.or=Ai,p.prototype.xor=Ni,p.prototype.andNot=Ei,p.prototype.not=Si,p.prototype.shiftLeft=
Oi,p.prototype.shiftRight=gi,p.prototype.getLowestSetBit=Mi,p.prototype.bitCount=bi,p.prototype.testBit=Bi,p.prototype.setBit=Ri,p.prototype.clearBit=Wi,p.prototype.flipBit=qi,p.prototype.add=Zi,p.prototype.
subtract=Ui,p.prototype.multiply=Ji,p.prototype.divide=zi,p.prototype.remainder=Gi,p.prototype.divideAndRemainder=Vi,p.prototype.modPow=fr,p.prototype.modInverse=hr,p.prototype.pow=tr,p.prototype.gcd=
ar,p.prototype.isProbablePrime=cr,p.prototype.square=Hi;var b=p;b.prototype.IsNegative=function(){return this.compareTo(b.ZERO)==-1},b.op_Equality=function(t,i){return t.compareTo(i)==0},b.op_Inequality=
function(t,i){return t.compareTo(i)!=0},b.op_GreaterThan=function(t,i){return t.compareTo(i)>0},b.op_LessThan=function(t,i){return t.compareTo(i)<0},b.op_Addition=function(t,i){return new b(t,void 0,void 0).
add(new b(i,void 0,void 0))},b.op_Subtraction=function(t,i){return new b(t,void 0,void 0).subtract(new b(i,void 0,void 0))},b.Int128Mul=function(t,i){return new b(t,void 0,void 0).multiply(new b(i,void 0,
void 0))},b.op_Division=function(t,i){return t.divide(i)},b.prototype.ToDouble=function(){return parseFloat(this.toString())};var ce=function(t,i){var r;if(typeof Object.getOwnPropertyNames>"u"){for(r in i.
prototype)(typeof t.prototype[r]>"u"||t.prototype[r]===Object.prototype[r])&&(t.prototype[r]=i.prototype[r]);for(r in i)typeof t[r]>"u"&&(t[r]=i[r]);t.$baseCtor=i}else{for(var n=Object.getOwnPropertyNames(
i.prototype),s=0;s<n.length;s++)typeof Object.getOwnPropertyDescriptor(t.prototype,n[s])>"u"&&Object.defineProperty(t.prototype,n[s],Object.getOwnPropertyDescriptor(i.prototype,n[s]));for(r in i)typeof t[r]>
"u"&&(t[r]=i[r]);t.$baseCtor=i}};e.Path=function(){return[]},e.Path.prototype.push=Array.prototype.push,e.Paths=function(){return[]},e.Paths.prototype.push=Array.prototype.push,e.DoublePoint=function(){
var t=arguments;this.X=0,this.Y=0,t.length===1?(this.X=t[0].X,this.Y=t[0].Y):t.length===2&&(this.X=t[0],this.Y=t[1])},e.DoublePoint0=function(){this.X=0,this.Y=0},e.DoublePoint0.prototype=e.DoublePoint.
prototype,e.DoublePoint1=function(t){this.X=t.X,this.Y=t.Y},e.DoublePoint1.prototype=e.DoublePoint.prototype,e.DoublePoint2=function(t,i){this.X=t,this.Y=i},e.DoublePoint2.prototype=e.DoublePoint.prototype,
e.PolyNode=function(){this.m_Parent=null,this.m_polygon=new e.Path,this.m_Index=0,this.m_jointype=0,this.m_endtype=0,this.m_Childs=[],this.IsOpen=!1},e.PolyNode.prototype.IsHoleNode=function(){for(var t=!0,
i=this.m_Parent;i!==null;)t=!t,i=i.m_Parent;return t},e.PolyNode.prototype.ChildCount=function(){return this.m_Childs.length},e.PolyNode.prototype.Contour=function(){return this.m_polygon},e.PolyNode.
prototype.AddChild=function(t){var i=this.m_Childs.length;this.m_Childs.push(t),t.m_Parent=this,t.m_Index=i},e.PolyNode.prototype.GetNext=function(){return this.m_Childs.length>0?this.m_Childs[0]:this.
GetNextSiblingUp()},e.PolyNode.prototype.GetNextSiblingUp=function(){return this.m_Parent===null?null:this.m_Index===this.m_Parent.m_Childs.length-1?this.m_Parent.GetNextSiblingUp():this.m_Parent.m_Childs[this.
m_Index+1]},e.PolyNode.prototype.Childs=function(){return this.m_Childs},e.PolyNode.prototype.Parent=function(){return this.m_Parent},e.PolyNode.prototype.IsHole=function(){return this.IsHoleNode()},e.
PolyTree=function(){this.m_AllPolys=[],e.PolyNode.call(this)},e.PolyTree.prototype.Clear=function(){for(var t=0,i=this.m_AllPolys.length;t<i;t++)this.m_AllPolys[t]=null;this.m_AllPolys.length=0,this.m_Childs.
length=0},e.PolyTree.prototype.GetFirst=function(){return this.m_Childs.length>0?this.m_Childs[0]:null},e.PolyTree.prototype.Total=function(){var t=this.m_AllPolys.length;return t>0&&this.m_Childs[0]!==
this.m_AllPolys[0]&&t--,t},ce(e.PolyTree,e.PolyNode),e.Math_Abs_Int64=e.Math_Abs_Int32=e.Math_Abs_Double=function(t){return Math.abs(t)},e.Math_Max_Int32_Int32=function(t,i){return Math.max(t,i)},u.msie||
u.opera||u.safari?e.Cast_Int32=function(t){return t|0}:e.Cast_Int32=function(t){return~~t},typeof Number.toInteger>"u"&&(Number.toInteger=null),u.chrome?e.Cast_Int64=function(t){return t<-2147483648||
t>2147483647?t<0?Math.ceil(t):Math.floor(t):~~t}:u.firefox&&typeof Number.toInteger=="function"?e.Cast_Int64=function(t){return Number.toInteger(t)}:u.msie7||u.msie8?e.Cast_Int64=function(t){return parseInt(
t,10)}:u.msie?e.Cast_Int64=function(t){return t<-2147483648||t>2147483647?t<0?Math.ceil(t):Math.floor(t):t|0}:e.Cast_Int64=function(t){return t<0?Math.ceil(t):Math.floor(t)},e.Clear=function(t){t.length=
0},e.PI=3.141592653589793,e.PI2=2*3.141592653589793,e.IntPoint=function(){var t=arguments,i=t.length;if(this.X=0,this.Y=0,e.use_xyz)if(this.Z=0,i===3)this.X=t[0],this.Y=t[1],this.Z=t[2];else if(i===2)
this.X=t[0],this.Y=t[1],this.Z=0;else if(i===1)if(t[0]instanceof e.DoublePoint){var r=t[0];this.X=e.Clipper.Round(r.X),this.Y=e.Clipper.Round(r.Y),this.Z=0}else{var n=t[0];typeof n.Z>"u"&&(n.Z=0),this.
X=n.X,this.Y=n.Y,this.Z=n.Z}else this.X=0,this.Y=0,this.Z=0;else if(i===2)this.X=t[0],this.Y=t[1];else if(i===1)if(t[0]instanceof e.DoublePoint){var r=t[0];this.X=e.Clipper.Round(r.X),this.Y=e.Clipper.
Round(r.Y)}else{var n=t[0];this.X=n.X,this.Y=n.Y}else this.X=0,this.Y=0},e.IntPoint.op_Equality=function(t,i){return t.X===i.X&&t.Y===i.Y},e.IntPoint.op_Inequality=function(t,i){return t.X!==i.X||t.Y!==
i.Y},e.IntPoint0=function(){this.X=0,this.Y=0,e.use_xyz&&(this.Z=0)},e.IntPoint0.prototype=e.IntPoint.prototype,e.IntPoint1=function(t){this.X=t.X,this.Y=t.Y,e.use_xyz&&(typeof t.Z>"u"?this.Z=0:this.Z=
t.Z)},e.IntPoint1.prototype=e.IntPoint.prototype,e.IntPoint1dp=function(t){this.X=e.Clipper.Round(t.X),this.Y=e.Clipper.Round(t.Y),e.use_xyz&&(this.Z=0)},e.IntPoint1dp.prototype=e.IntPoint.prototype,e.
IntPoint2=function(t,i,r){this.X=t,this.Y=i,e.use_xyz&&(typeof r>"u"?this.Z=0:this.Z=r)},e.IntPoint2.prototype=e.IntPoint.prototype,e.IntRect=function(){var t=arguments,i=t.length;if(i===4)this.left=t[0],
this.top=t[1],this.right=t[2],this.bottom=t[3];else if(i===1){var r=t[0];this.left=r.left,this.top=r.top,this.right=r.right,this.bottom=r.bottom}else this.left=0,this.top=0,this.right=0,this.bottom=0},
e.IntRect0=function(){this.left=0,this.top=0,this.right=0,this.bottom=0},e.IntRect0.prototype=e.IntRect.prototype,e.IntRect1=function(t){this.left=t.left,this.top=t.top,this.right=t.right,this.bottom=
t.bottom},e.IntRect1.prototype=e.IntRect.prototype,e.IntRect4=function(t,i,r,n){this.left=t,this.top=i,this.right=r,this.bottom=n},e.IntRect4.prototype=e.IntRect.prototype,e.ClipType={ctIntersection:0,
ctUnion:1,ctDifference:2,ctXor:3},e.PolyType={ptSubject:0,ptClip:1},e.PolyFillType={pftEvenOdd:0,pftNonZero:1,pftPositive:2,pftNegative:3},e.JoinType={jtSquare:0,jtRound:1,jtMiter:2},e.EndType={etOpenSquare:0,
etOpenRound:1,etOpenButt:2,etClosedLine:3,etClosedPolygon:4},e.EdgeSide={esLeft:0,esRight:1},e.Direction={dRightToLeft:0,dLeftToRight:1},e.TEdge=function(){this.Bot=new e.IntPoint0,this.Curr=new e.IntPoint0,
this.Top=new e.IntPoint0,this.Delta=new e.IntPoint0,this.Dx=0,this.PolyTyp=e.PolyType.ptSubject,this.Side=e.EdgeSide.esLeft,this.WindDelta=0,this.WindCnt=0,this.WindCnt2=0,this.OutIdx=0,this.Next=null,
this.Prev=null,this.NextInLML=null,this.NextInAEL=null,this.PrevInAEL=null,this.NextInSEL=null,this.PrevInSEL=null},e.IntersectNode=function(){this.Edge1=null,this.Edge2=null,this.Pt=new e.IntPoint0},
e.MyIntersectNodeSort=function(){},e.MyIntersectNodeSort.Compare=function(t,i){var r=i.Pt.Y-t.Pt.Y;return r>0?1:r<0?-1:0},e.LocalMinima=function(){this.Y=0,this.LeftBound=null,this.RightBound=null,this.
Next=null},e.Scanbeam=function(){this.Y=0,this.Next=null},e.Maxima=function(){this.X=0,this.Next=null,this.Prev=null},e.OutRec=function(){this.Idx=0,this.IsHole=!1,this.IsOpen=!1,this.FirstLeft=null,this.
Pts=null,this.BottomPt=null,this.PolyNode=null},e.OutPt=function(){this.Idx=0,this.Pt=new e.IntPoint0,this.Next=null,this.Prev=null},e.Join=function(){this.OutPt1=null,this.OutPt2=null,this.OffPt=new e.
IntPoint0},e.ClipperBase=function(){this.m_MinimaList=null,this.m_CurrentLM=null,this.m_edges=new Array,this.m_UseFullRange=!1,this.m_HasOpenPaths=!1,this.PreserveCollinear=!1,this.m_Scanbeam=null,this.
m_PolyOuts=null,this.m_ActiveEdges=null},e.ClipperBase.horizontal=-9007199254740992,e.ClipperBase.Skip=-2,e.ClipperBase.Unassigned=-1,e.ClipperBase.tolerance=1e-20,e.ClipperBase.loRange=47453132,e.ClipperBase.
hiRange=0xfffffffffffff,e.ClipperBase.near_zero=function(t){return t>-e.ClipperBase.tolerance&&t<e.ClipperBase.tolerance},e.ClipperBase.IsHorizontal=function(t){return t.Delta.Y===0},e.ClipperBase.prototype.
PointIsVertex=function(t,i){var r=i;do{if(e.IntPoint.op_Equality(r.Pt,t))return!0;r=r.Next}while(r!==i);return!1},e.ClipperBase.prototype.PointOnLineSegment=function(t,i,r,n){return n?t.X===i.X&&t.Y===
i.Y||t.X===r.X&&t.Y===r.Y||t.X>i.X==t.X<r.X&&t.Y>i.Y==t.Y<r.Y&&b.op_Equality(b.Int128Mul(t.X-i.X,r.Y-i.Y),b.Int128Mul(r.X-i.X,t.Y-i.Y)):t.X===i.X&&t.Y===i.Y||t.X===r.X&&t.Y===r.Y||t.X>i.X==t.X<r.X&&t.
Y>i.Y==t.Y<r.Y&&(t.X-i.X)*(r.Y-i.Y)===(r.X-i.X)*(t.Y-i.Y)},e.ClipperBase.prototype.PointOnPolygon=function(t,i,r){for(var n=i;;){if(this.PointOnLineSegment(t,n.Pt,n.Next.Pt,r))return!0;if(n=n.Next,n===
i)break}return!1},e.ClipperBase.prototype.SlopesEqual=e.ClipperBase.SlopesEqual=function(){var t=arguments,i=t.length,r,n,s,f,h,v,P;return i===3?(r=t[0],n=t[1],P=t[2],P?b.op_Equality(b.Int128Mul(r.Delta.
Y,n.Delta.X),b.Int128Mul(r.Delta.X,n.Delta.Y)):e.Cast_Int64(r.Delta.Y*n.Delta.X)===e.Cast_Int64(r.Delta.X*n.Delta.Y)):i===4?(s=t[0],f=t[1],h=t[2],P=t[3],P?b.op_Equality(b.Int128Mul(s.Y-f.Y,f.X-h.X),b.
Int128Mul(s.X-f.X,f.Y-h.Y)):e.Cast_Int64((s.Y-f.Y)*(f.X-h.X))-e.Cast_Int64((s.X-f.X)*(f.Y-h.Y))===0):(s=t[0],f=t[1],h=t[2],v=t[3],P=t[4],P?b.op_Equality(b.Int128Mul(s.Y-f.Y,h.X-v.X),b.Int128Mul(s.X-f.
X,h.Y-v.Y)):e.Cast_Int64((s.Y-f.Y)*(h.X-v.X))-e.Cast_Int64((s.X-f.X)*(h.Y-v.Y))===0)},e.ClipperBase.SlopesEqual3=function(t,i,r){return r?b.op_Equality(b.Int128Mul(t.Delta.Y,i.Delta.X),b.Int128Mul(t.Delta.
X,i.Delta.Y)):e.Cast_Int64(t.Delta.Y*i.Delta.X)===e.Cast_Int64(t.Delta.X*i.Delta.Y)},e.ClipperBase.SlopesEqual4=function(t,i,r,n){return n?b.op_Equality(b.Int128Mul(t.Y-i.Y,i.X-r.X),b.Int128Mul(t.X-i.
X,i.Y-r.Y)):e.Cast_Int64((t.Y-i.Y)*(i.X-r.X))-e.Cast_Int64((t.X-i.X)*(i.Y-r.Y))===0},e.ClipperBase.SlopesEqual5=function(t,i,r,n,s){return s?b.op_Equality(b.Int128Mul(t.Y-i.Y,r.X-n.X),b.Int128Mul(t.X-
i.X,r.Y-n.Y)):e.Cast_Int64((t.Y-i.Y)*(r.X-n.X))-e.Cast_Int64((t.X-i.X)*(r.Y-n.Y))===0},e.ClipperBase.prototype.Clear=function(){this.DisposeLocalMinimaList();for(var t=0,i=this.m_edges.length;t<i;++t){
for(var r=0,n=this.m_edges[t].length;r<n;++r)this.m_edges[t][r]=null;e.Clear(this.m_edges[t])}e.Clear(this.m_edges),this.m_UseFullRange=!1,this.m_HasOpenPaths=!1},e.ClipperBase.prototype.DisposeLocalMinimaList=
function(){for(;this.m_MinimaList!==null;){var t=this.m_MinimaList.Next;this.m_MinimaList=null,this.m_MinimaList=t}this.m_CurrentLM=null},e.ClipperBase.prototype.RangeTest=function(t,i){i.Value?(t.X>e.
ClipperBase.hiRange||t.Y>e.ClipperBase.hiRange||-t.X>e.ClipperBase.hiRange||-t.Y>e.ClipperBase.hiRange)&&e.Error("Coordinate outside allowed range in RangeTest()."):(t.X>e.ClipperBase.loRange||t.Y>e.ClipperBase.
loRange||-t.X>e.ClipperBase.loRange||-t.Y>e.ClipperBase.loRange)&&(i.Value=!0,this.RangeTest(t,i))},e.ClipperBase.prototype.InitEdge=function(t,i,r,n){t.Next=i,t.Prev=r,t.Curr.X=n.X,t.Curr.Y=n.Y,e.use_xyz&&
(t.Curr.Z=n.Z),t.OutIdx=-1},e.ClipperBase.prototype.InitEdge2=function(t,i){t.Curr.Y>=t.Next.Curr.Y?(t.Bot.X=t.Curr.X,t.Bot.Y=t.Curr.Y,e.use_xyz&&(t.Bot.Z=t.Curr.Z),t.Top.X=t.Next.Curr.X,t.Top.Y=t.Next.
Curr.Y,e.use_xyz&&(t.Top.Z=t.Next.Curr.Z)):(t.Top.X=t.Curr.X,t.Top.Y=t.Curr.Y,e.use_xyz&&(t.Top.Z=t.Curr.Z),t.Bot.X=t.Next.Curr.X,t.Bot.Y=t.Next.Curr.Y,e.use_xyz&&(t.Bot.Z=t.Next.Curr.Z)),this.SetDx(t),
t.PolyTyp=i},e.ClipperBase.prototype.FindNextLocMin=function(t){for(var i;;){for(;e.IntPoint.op_Inequality(t.Bot,t.Prev.Bot)||e.IntPoint.op_Equality(t.Curr,t.Top);)t=t.Next;if(t.Dx!==e.ClipperBase.horizontal&&
t.Prev.Dx!==e.ClipperBase.horizontal)break;for(;t.Prev.Dx===e.ClipperBase.horizontal;)t=t.Prev;for(i=t;t.Dx===e.ClipperBase.horizontal;)t=t.Next;if(t.Top.Y!==t.Prev.Bot.Y){i.Prev.Bot.X<t.Bot.X&&(t=i);
break}}return t},e.ClipperBase.prototype.ProcessBound=function(t,i){var r,n=t,s;if(n.OutIdx===e.ClipperBase.Skip){if(t=n,i){for(;t.Top.Y===t.Next.Bot.Y;)t=t.Next;for(;t!==n&&t.Dx===e.ClipperBase.horizontal;)
t=t.Prev}else{for(;t.Top.Y===t.Prev.Bot.Y;)t=t.Prev;for(;t!==n&&t.Dx===e.ClipperBase.horizontal;)t=t.Next}if(t===n)i?n=t.Next:n=t.Prev;else{i?t=n.Next:t=n.Prev;var f=new e.LocalMinima;f.Next=null,f.Y=
t.Bot.Y,f.LeftBound=null,f.RightBound=t,t.WindDelta=0,n=this.ProcessBound(t,i),this.InsertLocalMinima(f)}return n}if(t.Dx===e.ClipperBase.horizontal&&(i?r=t.Prev:r=t.Next,r.Dx===e.ClipperBase.horizontal?
r.Bot.X!==t.Bot.X&&r.Top.X!==t.Bot.X&&this.ReverseHorizontal(t):r.Bot.X!==t.Bot.X&&this.ReverseHorizontal(t)),r=t,i){for(;n.Top.Y===n.Next.Bot.Y&&n.Next.OutIdx!==e.ClipperBase.Skip;)n=n.Next;if(n.Dx===
e.ClipperBase.horizontal&&n.Next.OutIdx!==e.ClipperBase.Skip){for(s=n;s.Prev.Dx===e.ClipperBase.horizontal;)s=s.Prev;s.Prev.Top.X>n.Next.Top.X&&(n=s.Prev)}for(;t!==n;)t.NextInLML=t.Next,t.Dx===e.ClipperBase.
horizontal&&t!==r&&t.Bot.X!==t.Prev.Top.X&&this.ReverseHorizontal(t),t=t.Next;t.Dx===e.ClipperBase.horizontal&&t!==r&&t.Bot.X!==t.Prev.Top.X&&this.ReverseHorizontal(t),n=n.Next}else{for(;n.Top.Y===n.Prev.
Bot.Y&&n.Prev.OutIdx!==e.ClipperBase.Skip;)n=n.Prev;if(n.Dx===e.ClipperBase.horizontal&&n.Prev.OutIdx!==e.ClipperBase.Skip){for(s=n;s.Next.Dx===e.ClipperBase.horizontal;)s=s.Next;(s.Next.Top.X===n.Prev.
Top.X||s.Next.Top.X>n.Prev.Top.X)&&(n=s.Next)}for(;t!==n;)t.NextInLML=t.Prev,t.Dx===e.ClipperBase.horizontal&&t!==r&&t.Bot.X!==t.Next.Top.X&&this.ReverseHorizontal(t),t=t.Prev;t.Dx===e.ClipperBase.horizontal&&
t!==r&&t.Bot.X!==t.Next.Top.X&&this.ReverseHorizontal(t),n=n.Prev}return n},e.ClipperBase.prototype.AddPath=function(t,i,r){e.use_lines?!r&&i===e.PolyType.ptClip&&e.Error("AddPath: Open paths must be \
subject."):r||e.Error("AddPath: Open paths have been disabled.");var n=t.length-1;if(r)for(;n>0&&e.IntPoint.op_Equality(t[n],t[0]);)--n;for(;n>0&&e.IntPoint.op_Equality(t[n],t[n-1]);)--n;if(r&&n<2||!r&&
n<1)return!1;for(var s=new Array,f=0;f<=n;f++)s.push(new e.TEdge);var h=!0;s[1].Curr.X=t[1].X,s[1].Curr.Y=t[1].Y,e.use_xyz&&(s[1].Curr.Z=t[1].Z);var v={Value:this.m_UseFullRange};this.RangeTest(t[0],v),
this.m_UseFullRange=v.Value,v.Value=this.m_UseFullRange,this.RangeTest(t[n],v),this.m_UseFullRange=v.Value,this.InitEdge(s[0],s[1],s[n],t[0]),this.InitEdge(s[n],s[0],s[n-1],t[n]);for(var f=n-1;f>=1;--f)
v.Value=this.m_UseFullRange,this.RangeTest(t[f],v),this.m_UseFullRange=v.Value,this.InitEdge(s[f],s[f+1],s[f-1],t[f]);for(var P=s[0],x=P,w=P;;){if(x.Curr===x.Next.Curr&&(r||x.Next!==P)){if(x===x.Next)
break;x===P&&(P=x.Next),x=this.RemoveEdge(x),w=x;continue}if(x.Prev===x.Next)break;if(r&&e.ClipperBase.SlopesEqual4(x.Prev.Curr,x.Curr,x.Next.Curr,this.m_UseFullRange)&&(!this.PreserveCollinear||!this.
Pt2IsBetweenPt1AndPt3(x.Prev.Curr,x.Curr,x.Next.Curr))){x===P&&(P=x.Next),x=this.RemoveEdge(x),x=x.Prev,w=x;continue}if(x=x.Next,x===w||!r&&x.Next===P)break}if(!r&&x===x.Next||r&&x.Prev===x.Next)return!1;
r||(this.m_HasOpenPaths=!0,P.Prev.OutIdx=e.ClipperBase.Skip),x=P;do this.InitEdge2(x,i),x=x.Next,h&&x.Curr.Y!==P.Curr.Y&&(h=!1);while(x!==P);if(h){if(r)return!1;x.Prev.OutIdx=e.ClipperBase.Skip;var _=new e.
LocalMinima;for(_.Next=null,_.Y=x.Bot.Y,_.LeftBound=null,_.RightBound=x,_.RightBound.Side=e.EdgeSide.esRight,_.RightBound.WindDelta=0;x.Bot.X!==x.Prev.Top.X&&this.ReverseHorizontal(x),x.Next.OutIdx!==
e.ClipperBase.Skip;)x.NextInLML=x.Next,x=x.Next;return this.InsertLocalMinima(_),this.m_edges.push(s),!0}this.m_edges.push(s);var L,g=null;for(e.IntPoint.op_Equality(x.Prev.Bot,x.Prev.Top)&&(x=x.Next);x=
this.FindNextLocMin(x),x!==g;){g===null&&(g=x);var _=new e.LocalMinima;_.Next=null,_.Y=x.Bot.Y,x.Dx<x.Prev.Dx?(_.LeftBound=x.Prev,_.RightBound=x,L=!1):(_.LeftBound=x,_.RightBound=x.Prev,L=!0),_.LeftBound.
Side=e.EdgeSide.esLeft,_.RightBound.Side=e.EdgeSide.esRight,r?_.LeftBound.Next===_.RightBound?_.LeftBound.WindDelta=-1:_.LeftBound.WindDelta=1:_.LeftBound.WindDelta=0,_.RightBound.WindDelta=-_.LeftBound.
WindDelta,x=this.ProcessBound(_.LeftBound,L),x.OutIdx===e.ClipperBase.Skip&&(x=this.ProcessBound(x,L));var B=this.ProcessBound(_.RightBound,!L);B.OutIdx===e.ClipperBase.Skip&&(B=this.ProcessBound(B,!L)),
_.LeftBound.OutIdx===e.ClipperBase.Skip?_.LeftBound=null:_.RightBound.OutIdx===e.ClipperBase.Skip&&(_.RightBound=null),this.InsertLocalMinima(_),L||(x=B)}return!0},e.ClipperBase.prototype.AddPaths=function(t,i,r){
for(var n=!1,s=0,f=t.length;s<f;++s)this.AddPath(t[s],i,r)&&(n=!0);return n},e.ClipperBase.prototype.Pt2IsBetweenPt1AndPt3=function(t,i,r){return e.IntPoint.op_Equality(t,r)||e.IntPoint.op_Equality(t,
i)||e.IntPoint.op_Equality(r,i)?!1:t.X!==r.X?i.X>t.X==i.X<r.X:i.Y>t.Y==i.Y<r.Y},e.ClipperBase.prototype.RemoveEdge=function(t){t.Prev.Next=t.Next,t.Next.Prev=t.Prev;var i=t.Next;return t.Prev=null,i},
e.ClipperBase.prototype.SetDx=function(t){t.Delta.X=t.Top.X-t.Bot.X,t.Delta.Y=t.Top.Y-t.Bot.Y,t.Delta.Y===0?t.Dx=e.ClipperBase.horizontal:t.Dx=t.Delta.X/t.Delta.Y},e.ClipperBase.prototype.InsertLocalMinima=
function(t){if(this.m_MinimaList===null)this.m_MinimaList=t;else if(t.Y>=this.m_MinimaList.Y)t.Next=this.m_MinimaList,this.m_MinimaList=t;else{for(var i=this.m_MinimaList;i.Next!==null&&t.Y<i.Next.Y;)
i=i.Next;t.Next=i.Next,i.Next=t}},e.ClipperBase.prototype.PopLocalMinima=function(t,i){return i.v=this.m_CurrentLM,this.m_CurrentLM!==null&&this.m_CurrentLM.Y===t?(this.m_CurrentLM=this.m_CurrentLM.Next,
!0):!1},e.ClipperBase.prototype.ReverseHorizontal=function(t){var i=t.Top.X;t.Top.X=t.Bot.X,t.Bot.X=i,e.use_xyz&&(i=t.Top.Z,t.Top.Z=t.Bot.Z,t.Bot.Z=i)},e.ClipperBase.prototype.Reset=function(){if(this.
m_CurrentLM=this.m_MinimaList,this.m_CurrentLM!==null){this.m_Scanbeam=null;for(var t=this.m_MinimaList;t!==null;){this.InsertScanbeam(t.Y);var i=t.LeftBound;i!==null&&(i.Curr.X=i.Bot.X,i.Curr.Y=i.Bot.
Y,e.use_xyz&&(i.Curr.Z=i.Bot.Z),i.OutIdx=e.ClipperBase.Unassigned),i=t.RightBound,i!==null&&(i.Curr.X=i.Bot.X,i.Curr.Y=i.Bot.Y,e.use_xyz&&(i.Curr.Z=i.Bot.Z),i.OutIdx=e.ClipperBase.Unassigned),t=t.Next}
this.m_ActiveEdges=null}},e.ClipperBase.prototype.InsertScanbeam=function(t){if(this.m_Scanbeam===null)this.m_Scanbeam=new e.Scanbeam,this.m_Scanbeam.Next=null,this.m_Scanbeam.Y=t;else if(t>this.m_Scanbeam.
Y){var i=new e.Scanbeam;i.Y=t,i.Next=this.m_Scanbeam,this.m_Scanbeam=i}else{for(var r=this.m_Scanbeam;r.Next!==null&&t<=r.Next.Y;)r=r.Next;if(t===r.Y)return;var n=new e.Scanbeam;n.Y=t,n.Next=r.Next,r.
Next=n}},e.ClipperBase.prototype.PopScanbeam=function(t){return this.m_Scanbeam===null?(t.v=0,!1):(t.v=this.m_Scanbeam.Y,this.m_Scanbeam=this.m_Scanbeam.Next,!0)},e.ClipperBase.prototype.LocalMinimaPending=
function(){return this.m_CurrentLM!==null},e.ClipperBase.prototype.CreateOutRec=function(){var t=new e.OutRec;return t.Idx=e.ClipperBase.Unassigned,t.IsHole=!1,t.IsOpen=!1,t.FirstLeft=null,t.Pts=null,
t.BottomPt=null,t.PolyNode=null,this.m_PolyOuts.push(t),t.Idx=this.m_PolyOuts.length-1,t},e.ClipperBase.prototype.DisposeOutRec=function(t){var i=this.m_PolyOuts[t];i.Pts=null,i=null,this.m_PolyOuts[t]=
null},e.ClipperBase.prototype.UpdateEdgeIntoAEL=function(t){t.NextInLML===null&&e.Error("UpdateEdgeIntoAEL: invalid call");var i=t.PrevInAEL,r=t.NextInAEL;return t.NextInLML.OutIdx=t.OutIdx,i!==null?i.
NextInAEL=t.NextInLML:this.m_ActiveEdges=t.NextInLML,r!==null&&(r.PrevInAEL=t.NextInLML),t.NextInLML.Side=t.Side,t.NextInLML.WindDelta=t.WindDelta,t.NextInLML.WindCnt=t.WindCnt,t.NextInLML.WindCnt2=t.
WindCnt2,t=t.NextInLML,t.Curr.X=t.Bot.X,t.Curr.Y=t.Bot.Y,t.PrevInAEL=i,t.NextInAEL=r,e.ClipperBase.IsHorizontal(t)||this.InsertScanbeam(t.Top.Y),t},e.ClipperBase.prototype.SwapPositionsInAEL=function(t,i){
if(!(t.NextInAEL===t.PrevInAEL||i.NextInAEL===i.PrevInAEL)){if(t.NextInAEL===i){var r=i.NextInAEL;r!==null&&(r.PrevInAEL=t);var n=t.PrevInAEL;n!==null&&(n.NextInAEL=i),i.PrevInAEL=n,i.NextInAEL=t,t.PrevInAEL=
i,t.NextInAEL=r}else if(i.NextInAEL===t){var s=t.NextInAEL;s!==null&&(s.PrevInAEL=i);var f=i.PrevInAEL;f!==null&&(f.NextInAEL=t),t.PrevInAEL=f,t.NextInAEL=i,i.PrevInAEL=t,i.NextInAEL=s}else{var h=t.NextInAEL,
v=t.PrevInAEL;t.NextInAEL=i.NextInAEL,t.NextInAEL!==null&&(t.NextInAEL.PrevInAEL=t),t.PrevInAEL=i.PrevInAEL,t.PrevInAEL!==null&&(t.PrevInAEL.NextInAEL=t),i.NextInAEL=h,i.NextInAEL!==null&&(i.NextInAEL.
PrevInAEL=i),i.PrevInAEL=v,i.PrevInAEL!==null&&(i.PrevInAEL.NextInAEL=i)}t.PrevInAEL===null?this.m_ActiveEdges=t:i.PrevInAEL===null&&(this.m_ActiveEdges=i)}},e.ClipperBase.prototype.DeleteFromAEL=function(t){
var i=t.PrevInAEL,r=t.NextInAEL;i===null&&r===null&&t!==this.m_ActiveEdges||(i!==null?i.NextInAEL=r:this.m_ActiveEdges=r,r!==null&&(r.PrevInAEL=i),t.NextInAEL=null,t.PrevInAEL=null)},e.Clipper=function(t){
typeof t>"u"&&(t=0),this.m_PolyOuts=null,this.m_ClipType=e.ClipType.ctIntersection,this.m_Scanbeam=null,this.m_Maxima=null,this.m_ActiveEdges=null,this.m_SortedEdges=null,this.m_IntersectList=null,this.
m_IntersectNodeComparer=null,this.m_ExecuteLocked=!1,this.m_ClipFillType=e.PolyFillType.pftEvenOdd,this.m_SubjFillType=e.PolyFillType.pftEvenOdd,this.m_Joins=null,this.m_GhostJoins=null,this.m_UsingPolyTree=
!1,this.ReverseSolution=!1,this.StrictlySimple=!1,e.ClipperBase.call(this),this.m_Scanbeam=null,this.m_Maxima=null,this.m_ActiveEdges=null,this.m_SortedEdges=null,this.m_IntersectList=new Array,this.m_IntersectNodeComparer=
e.MyIntersectNodeSort.Compare,this.m_ExecuteLocked=!1,this.m_UsingPolyTree=!1,this.m_PolyOuts=new Array,this.m_Joins=new Array,this.m_GhostJoins=new Array,this.ReverseSolution=(1&t)!==0,this.StrictlySimple=
(2&t)!==0,this.PreserveCollinear=(4&t)!==0,e.use_xyz&&(this.ZFillFunction=null)},e.Clipper.ioReverseSolution=1,e.Clipper.ioStrictlySimple=2,e.Clipper.ioPreserveCollinear=4,e.Clipper.prototype.Clear=function(){
this.m_edges.length!==0&&(this.DisposeAllPolyPts(),e.ClipperBase.prototype.Clear.call(this))},e.Clipper.prototype.InsertMaxima=function(t){var i=new e.Maxima;if(i.X=t,this.m_Maxima===null)this.m_Maxima=
i,this.m_Maxima.Next=null,this.m_Maxima.Prev=null;else if(t<this.m_Maxima.X)i.Next=this.m_Maxima,i.Prev=null,this.m_Maxima=i;else{for(var r=this.m_Maxima;r.Next!==null&&t>=r.Next.X;)r=r.Next;if(t===r.
X)return;i.Next=r.Next,i.Prev=r,r.Next!==null&&(r.Next.Prev=i),r.Next=i}},e.Clipper.prototype.Execute=function(){var t=arguments,i=t.length,r=t[1]instanceof e.PolyTree;if(i===4&&!r){var n=t[0],s=t[1],
f=t[2],h=t[3];if(this.m_ExecuteLocked)return!1;this.m_HasOpenPaths&&e.Error("Error: PolyTree struct is needed for open path clipping."),this.m_ExecuteLocked=!0,e.Clear(s),this.m_SubjFillType=f,this.m_ClipFillType=
h,this.m_ClipType=n,this.m_UsingPolyTree=!1;try{var v=this.ExecuteInternal();v&&this.BuildResult(s)}finally{this.DisposeAllPolyPts(),this.m_ExecuteLocked=!1}return v}else if(i===4&&r){var n=t[0],P=t[1],
f=t[2],h=t[3];if(this.m_ExecuteLocked)return!1;this.m_ExecuteLocked=!0,this.m_SubjFillType=f,this.m_ClipFillType=h,this.m_ClipType=n,this.m_UsingPolyTree=!0;try{var v=this.ExecuteInternal();v&&this.BuildResult2(
P)}finally{this.DisposeAllPolyPts(),this.m_ExecuteLocked=!1}return v}else if(i===2&&!r){var n=t[0],s=t[1];return this.Execute(n,s,e.PolyFillType.pftEvenOdd,e.PolyFillType.pftEvenOdd)}else if(i===2&&r){
var n=t[0],P=t[1];return this.Execute(n,P,e.PolyFillType.pftEvenOdd,e.PolyFillType.pftEvenOdd)}},e.Clipper.prototype.FixHoleLinkage=function(t){if(!(t.FirstLeft===null||t.IsHole!==t.FirstLeft.IsHole&&
t.FirstLeft.Pts!==null)){for(var i=t.FirstLeft;i!==null&&(i.IsHole===t.IsHole||i.Pts===null);)i=i.FirstLeft;t.FirstLeft=i}},e.Clipper.prototype.ExecuteInternal=function(){try{this.Reset(),this.m_SortedEdges=
null,this.m_Maxima=null;var t={},i={};if(!this.PopScanbeam(t))return!1;for(this.InsertLocalMinimaIntoAEL(t.v);this.PopScanbeam(i)||this.LocalMinimaPending();){if(this.ProcessHorizontals(),this.m_GhostJoins.
length=0,!this.ProcessIntersections(i.v))return!1;this.ProcessEdgesAtTopOfScanbeam(i.v),t.v=i.v,this.InsertLocalMinimaIntoAEL(t.v)}var r,n,s;for(n=0,s=this.m_PolyOuts.length;n<s;n++)r=this.m_PolyOuts[n],
!(r.Pts===null||r.IsOpen)&&(r.IsHole^this.ReverseSolution)==this.Area$1(r)>0&&this.ReversePolyPtLinks(r.Pts);for(this.JoinCommonEdges(),n=0,s=this.m_PolyOuts.length;n<s;n++)r=this.m_PolyOuts[n],r.Pts!==
null&&(r.IsOpen?this.FixupOutPolyline(r):this.FixupOutPolygon(r));return this.StrictlySimple&&this.DoSimplePolygons(),!0}finally{this.m_Joins.length=0,this.m_GhostJoins.length=0}},e.Clipper.prototype.
DisposeAllPolyPts=function(){for(var t=0,i=this.m_PolyOuts.length;t<i;++t)this.DisposeOutRec(t);e.Clear(this.m_PolyOuts)},e.Clipper.prototype.AddJoin=function(t,i,r){var n=new e.Join;n.OutPt1=t,n.OutPt2=
i,n.OffPt.X=r.X,n.OffPt.Y=r.Y,e.use_xyz&&(n.OffPt.Z=r.Z),this.m_Joins.push(n)},e.Clipper.prototype.AddGhostJoin=function(t,i){var r=new e.Join;r.OutPt1=t,r.OffPt.X=i.X,r.OffPt.Y=i.Y,e.use_xyz&&(r.OffPt.
Z=i.Z),this.m_GhostJoins.push(r)},e.Clipper.prototype.SetZ=function(t,i,r){if(this.ZFillFunction!==null){if(t.Z!==0||this.ZFillFunction===null)return;e.IntPoint.op_Equality(t,i.Bot)?t.Z=i.Bot.Z:e.IntPoint.
op_Equality(t,i.Top)?t.Z=i.Top.Z:e.IntPoint.op_Equality(t,r.Bot)?t.Z=r.Bot.Z:e.IntPoint.op_Equality(t,r.Top)?t.Z=r.Top.Z:this.ZFillFunction(i.Bot,i.Top,r.Bot,r.Top,t)}},e.Clipper.prototype.InsertLocalMinimaIntoAEL=
function(t){for(var i={},r,n;this.PopLocalMinima(t,i);){r=i.v.LeftBound,n=i.v.RightBound;var s=null;if(r===null?(this.InsertEdgeIntoAEL(n,null),this.SetWindingCount(n),this.IsContributing(n)&&(s=this.
AddOutPt(n,n.Bot))):n===null?(this.InsertEdgeIntoAEL(r,null),this.SetWindingCount(r),this.IsContributing(r)&&(s=this.AddOutPt(r,r.Bot)),this.InsertScanbeam(r.Top.Y)):(this.InsertEdgeIntoAEL(r,null),this.
InsertEdgeIntoAEL(n,r),this.SetWindingCount(r),n.WindCnt=r.WindCnt,n.WindCnt2=r.WindCnt2,this.IsContributing(r)&&(s=this.AddLocalMinPoly(r,n,r.Bot)),this.InsertScanbeam(r.Top.Y)),n!==null&&(e.ClipperBase.
IsHorizontal(n)?(n.NextInLML!==null&&this.InsertScanbeam(n.NextInLML.Top.Y),this.AddEdgeToSEL(n)):this.InsertScanbeam(n.Top.Y)),!(r===null||n===null)){if(s!==null&&e.ClipperBase.IsHorizontal(n)&&this.
m_GhostJoins.length>0&&n.WindDelta!==0)for(var f=0,h=this.m_GhostJoins.length;f<h;f++){var v=this.m_GhostJoins[f];this.HorzSegmentsOverlap(v.OutPt1.Pt.X,v.OffPt.X,n.Bot.X,n.Top.X)&&this.AddJoin(v.OutPt1,
s,v.OffPt)}if(r.OutIdx>=0&&r.PrevInAEL!==null&&r.PrevInAEL.Curr.X===r.Bot.X&&r.PrevInAEL.OutIdx>=0&&e.ClipperBase.SlopesEqual5(r.PrevInAEL.Curr,r.PrevInAEL.Top,r.Curr,r.Top,this.m_UseFullRange)&&r.WindDelta!==
0&&r.PrevInAEL.WindDelta!==0){var P=this.AddOutPt(r.PrevInAEL,r.Bot);this.AddJoin(s,P,r.Top)}if(r.NextInAEL!==n){if(n.OutIdx>=0&&n.PrevInAEL.OutIdx>=0&&e.ClipperBase.SlopesEqual5(n.PrevInAEL.Curr,n.PrevInAEL.
Top,n.Curr,n.Top,this.m_UseFullRange)&&n.WindDelta!==0&&n.PrevInAEL.WindDelta!==0){var P=this.AddOutPt(n.PrevInAEL,n.Bot);this.AddJoin(s,P,n.Top)}var x=r.NextInAEL;if(x!==null)for(;x!==n;)this.IntersectEdges(
n,x,r.Curr),x=x.NextInAEL}}}},e.Clipper.prototype.InsertEdgeIntoAEL=function(t,i){if(this.m_ActiveEdges===null)t.PrevInAEL=null,t.NextInAEL=null,this.m_ActiveEdges=t;else if(i===null&&this.E2InsertsBeforeE1(
this.m_ActiveEdges,t))t.PrevInAEL=null,t.NextInAEL=this.m_ActiveEdges,this.m_ActiveEdges.PrevInAEL=t,this.m_ActiveEdges=t;else{for(i===null&&(i=this.m_ActiveEdges);i.NextInAEL!==null&&!this.E2InsertsBeforeE1(
i.NextInAEL,t);)i=i.NextInAEL;t.NextInAEL=i.NextInAEL,i.NextInAEL!==null&&(i.NextInAEL.PrevInAEL=t),t.PrevInAEL=i,i.NextInAEL=t}},e.Clipper.prototype.E2InsertsBeforeE1=function(t,i){return i.Curr.X===
t.Curr.X?i.Top.Y>t.Top.Y?i.Top.X<e.Clipper.TopX(t,i.Top.Y):t.Top.X>e.Clipper.TopX(i,t.Top.Y):i.Curr.X<t.Curr.X},e.Clipper.prototype.IsEvenOddFillType=function(t){return t.PolyTyp===e.PolyType.ptSubject?
this.m_SubjFillType===e.PolyFillType.pftEvenOdd:this.m_ClipFillType===e.PolyFillType.pftEvenOdd},e.Clipper.prototype.IsEvenOddAltFillType=function(t){return t.PolyTyp===e.PolyType.ptSubject?this.m_ClipFillType===
e.PolyFillType.pftEvenOdd:this.m_SubjFillType===e.PolyFillType.pftEvenOdd},e.Clipper.prototype.IsContributing=function(t){var i,r;switch(t.PolyTyp===e.PolyType.ptSubject?(i=this.m_SubjFillType,r=this.
m_ClipFillType):(i=this.m_ClipFillType,r=this.m_SubjFillType),i){case e.PolyFillType.pftEvenOdd:if(t.WindDelta===0&&t.WindCnt!==1)return!1;break;case e.PolyFillType.pftNonZero:if(Math.abs(t.WindCnt)!==
1)return!1;break;case e.PolyFillType.pftPositive:if(t.WindCnt!==1)return!1;break;default:if(t.WindCnt!==-1)return!1;break}switch(this.m_ClipType){case e.ClipType.ctIntersection:switch(r){case e.PolyFillType.
pftEvenOdd:case e.PolyFillType.pftNonZero:return t.WindCnt2!==0;case e.PolyFillType.pftPositive:return t.WindCnt2>0;default:return t.WindCnt2<0}case e.ClipType.ctUnion:switch(r){case e.PolyFillType.pftEvenOdd:case e.
PolyFillType.pftNonZero:return t.WindCnt2===0;case e.PolyFillType.pftPositive:return t.WindCnt2<=0;default:return t.WindCnt2>=0}case e.ClipType.ctDifference:if(t.PolyTyp===e.PolyType.ptSubject)switch(r){case e.
PolyFillType.pftEvenOdd:case e.PolyFillType.pftNonZero:return t.WindCnt2===0;case e.PolyFillType.pftPositive:return t.WindCnt2<=0;default:return t.WindCnt2>=0}else switch(r){case e.PolyFillType.pftEvenOdd:case e.
PolyFillType.pftNonZero:return t.WindCnt2!==0;case e.PolyFillType.pftPositive:return t.WindCnt2>0;default:return t.WindCnt2<0}case e.ClipType.ctXor:if(t.WindDelta===0)switch(r){case e.PolyFillType.pftEvenOdd:case e.
PolyFillType.pftNonZero:return t.WindCnt2===0;case e.PolyFillType.pftPositive:return t.WindCnt2<=0;default:return t.WindCnt2>=0}else return!0}return!0},e.Clipper.prototype.SetWindingCount=function(t){
for(var i=t.PrevInAEL;i!==null&&(i.PolyTyp!==t.PolyTyp||i.WindDelta===0);)i=i.PrevInAEL;if(i===null){var r=t.PolyTyp===e.PolyType.ptSubject?this.m_SubjFillType:this.m_ClipFillType;t.WindDelta===0?t.WindCnt=
r===e.PolyFillType.pftNegative?-1:1:t.WindCnt=t.WindDelta,t.WindCnt2=0,i=this.m_ActiveEdges}else if(t.WindDelta===0&&this.m_ClipType!==e.ClipType.ctUnion)t.WindCnt=1,t.WindCnt2=i.WindCnt2,i=i.NextInAEL;else if(this.
IsEvenOddFillType(t)){if(t.WindDelta===0){for(var n=!0,s=i.PrevInAEL;s!==null;)s.PolyTyp===i.PolyTyp&&s.WindDelta!==0&&(n=!n),s=s.PrevInAEL;t.WindCnt=n?0:1}else t.WindCnt=t.WindDelta;t.WindCnt2=i.WindCnt2,
i=i.NextInAEL}else i.WindCnt*i.WindDelta<0?Math.abs(i.WindCnt)>1?i.WindDelta*t.WindDelta<0?t.WindCnt=i.WindCnt:t.WindCnt=i.WindCnt+t.WindDelta:t.WindCnt=t.WindDelta===0?1:t.WindDelta:t.WindDelta===0?t.
WindCnt=i.WindCnt<0?i.WindCnt-1:i.WindCnt+1:i.WindDelta*t.WindDelta<0?t.WindCnt=i.WindCnt:t.WindCnt=i.WindCnt+t.WindDelta,t.WindCnt2=i.WindCnt2,i=i.NextInAEL;if(this.IsEvenOddAltFillType(t))for(;i!==t;)
i.WindDelta!==0&&(t.WindCnt2=t.WindCnt2===0?1:0),i=i.NextInAEL;else for(;i!==t;)t.WindCnt2+=i.WindDelta,i=i.NextInAEL},e.Clipper.prototype.AddEdgeToSEL=function(t){this.m_SortedEdges===null?(this.m_SortedEdges=
t,t.PrevInSEL=null,t.NextInSEL=null):(t.NextInSEL=this.m_SortedEdges,t.PrevInSEL=null,this.m_SortedEdges.PrevInSEL=t,this.m_SortedEdges=t)},e.Clipper.prototype.PopEdgeFromSEL=function(t){if(t.v=this.m_SortedEdges,
t.v===null)return!1;var i=t.v;return this.m_SortedEdges=t.v.NextInSEL,this.m_SortedEdges!==null&&(this.m_SortedEdges.PrevInSEL=null),i.NextInSEL=null,i.PrevInSEL=null,!0},e.Clipper.prototype.CopyAELToSEL=
function(){var t=this.m_ActiveEdges;for(this.m_SortedEdges=t;t!==null;)t.PrevInSEL=t.PrevInAEL,t.NextInSEL=t.NextInAEL,t=t.NextInAEL},e.Clipper.prototype.SwapPositionsInSEL=function(t,i){if(!(t.NextInSEL===
null&&t.PrevInSEL===null)&&!(i.NextInSEL===null&&i.PrevInSEL===null)){if(t.NextInSEL===i){var r=i.NextInSEL;r!==null&&(r.PrevInSEL=t);var n=t.PrevInSEL;n!==null&&(n.NextInSEL=i),i.PrevInSEL=n,i.NextInSEL=
t,t.PrevInSEL=i,t.NextInSEL=r}else if(i.NextInSEL===t){var r=t.NextInSEL;r!==null&&(r.PrevInSEL=i);var n=i.PrevInSEL;n!==null&&(n.NextInSEL=t),t.PrevInSEL=n,t.NextInSEL=i,i.PrevInSEL=t,i.NextInSEL=r}else{
var r=t.NextInSEL,n=t.PrevInSEL;t.NextInSEL=i.NextInSEL,t.NextInSEL!==null&&(t.NextInSEL.PrevInSEL=t),t.PrevInSEL=i.PrevInSEL,t.PrevInSEL!==null&&(t.PrevInSEL.NextInSEL=t),i.NextInSEL=r,i.NextInSEL!==
null&&(i.NextInSEL.PrevInSEL=i),i.PrevInSEL=n,i.PrevInSEL!==null&&(i.PrevInSEL.NextInSEL=i)}t.PrevInSEL===null?this.m_SortedEdges=t:i.PrevInSEL===null&&(this.m_SortedEdges=i)}},e.Clipper.prototype.AddLocalMaxPoly=
function(t,i,r){this.AddOutPt(t,r),i.WindDelta===0&&this.AddOutPt(i,r),t.OutIdx===i.OutIdx?(t.OutIdx=-1,i.OutIdx=-1):t.OutIdx<i.OutIdx?this.AppendPolygon(t,i):this.AppendPolygon(i,t)},e.Clipper.prototype.
AddLocalMinPoly=function(t,i,r){var n,s,f;if(e.ClipperBase.IsHorizontal(i)||t.Dx>i.Dx?(n=this.AddOutPt(t,r),i.OutIdx=t.OutIdx,t.Side=e.EdgeSide.esLeft,i.Side=e.EdgeSide.esRight,s=t,s.PrevInAEL===i?f=i.
PrevInAEL:f=s.PrevInAEL):(n=this.AddOutPt(i,r),t.OutIdx=i.OutIdx,t.Side=e.EdgeSide.esRight,i.Side=e.EdgeSide.esLeft,s=i,s.PrevInAEL===t?f=t.PrevInAEL:f=s.PrevInAEL),f!==null&&f.OutIdx>=0&&f.Top.Y<r.Y&&
s.Top.Y<r.Y){var h=e.Clipper.TopX(f,r.Y),v=e.Clipper.TopX(s,r.Y);if(h===v&&s.WindDelta!==0&&f.WindDelta!==0&&e.ClipperBase.SlopesEqual5(new e.IntPoint2(h,r.Y),f.Top,new e.IntPoint2(v,r.Y),s.Top,this.m_UseFullRange)){
var P=this.AddOutPt(f,r);this.AddJoin(n,P,s.Top)}}return n},e.Clipper.prototype.AddOutPt=function(t,i){if(t.OutIdx<0){var r=this.CreateOutRec();r.IsOpen=t.WindDelta===0;var n=new e.OutPt;return r.Pts=
n,n.Idx=r.Idx,n.Pt.X=i.X,n.Pt.Y=i.Y,e.use_xyz&&(n.Pt.Z=i.Z),n.Next=n,n.Prev=n,r.IsOpen||this.SetHoleState(t,r),t.OutIdx=r.Idx,n}else{var r=this.m_PolyOuts[t.OutIdx],s=r.Pts,f=t.Side===e.EdgeSide.esLeft;
if(f&&e.IntPoint.op_Equality(i,s.Pt))return s;if(!f&&e.IntPoint.op_Equality(i,s.Prev.Pt))return s.Prev;var n=new e.OutPt;return n.Idx=r.Idx,n.Pt.X=i.X,n.Pt.Y=i.Y,e.use_xyz&&(n.Pt.Z=i.Z),n.Next=s,n.Prev=
s.Prev,n.Prev.Next=n,s.Prev=n,f&&(r.Pts=n),n}},e.Clipper.prototype.GetLastOutPt=function(t){var i=this.m_PolyOuts[t.OutIdx];return t.Side===e.EdgeSide.esLeft?i.Pts:i.Pts.Prev},e.Clipper.prototype.SwapPoints=
function(t,i){var r=new e.IntPoint1(t.Value);t.Value.X=i.Value.X,t.Value.Y=i.Value.Y,e.use_xyz&&(t.Value.Z=i.Value.Z),i.Value.X=r.X,i.Value.Y=r.Y,e.use_xyz&&(i.Value.Z=r.Z)},e.Clipper.prototype.HorzSegmentsOverlap=
function(t,i,r,n){var s;return t>i&&(s=t,t=i,i=s),r>n&&(s=r,r=n,n=s),t<n&&r<i},e.Clipper.prototype.SetHoleState=function(t,i){for(var r=t.PrevInAEL,n=null;r!==null;)r.OutIdx>=0&&r.WindDelta!==0&&(n===
null?n=r:n.OutIdx===r.OutIdx&&(n=null)),r=r.PrevInAEL;n===null?(i.FirstLeft=null,i.IsHole=!1):(i.FirstLeft=this.m_PolyOuts[n.OutIdx],i.IsHole=!i.FirstLeft.IsHole)},e.Clipper.prototype.GetDx=function(t,i){
return t.Y===i.Y?e.ClipperBase.horizontal:(i.X-t.X)/(i.Y-t.Y)},e.Clipper.prototype.FirstIsBottomPt=function(t,i){for(var r=t.Prev;e.IntPoint.op_Equality(r.Pt,t.Pt)&&r!==t;)r=r.Prev;var n=Math.abs(this.
GetDx(t.Pt,r.Pt));for(r=t.Next;e.IntPoint.op_Equality(r.Pt,t.Pt)&&r!==t;)r=r.Next;var s=Math.abs(this.GetDx(t.Pt,r.Pt));for(r=i.Prev;e.IntPoint.op_Equality(r.Pt,i.Pt)&&r!==i;)r=r.Prev;var f=Math.abs(this.
GetDx(i.Pt,r.Pt));for(r=i.Next;e.IntPoint.op_Equality(r.Pt,i.Pt)&&r!==i;)r=r.Next;var h=Math.abs(this.GetDx(i.Pt,r.Pt));return Math.max(n,s)===Math.max(f,h)&&Math.min(n,s)===Math.min(f,h)?this.Area(t)>
0:n>=f&&n>=h||s>=f&&s>=h},e.Clipper.prototype.GetBottomPt=function(t){for(var i=null,r=t.Next;r!==t;)r.Pt.Y>t.Pt.Y?(t=r,i=null):r.Pt.Y===t.Pt.Y&&r.Pt.X<=t.Pt.X&&(r.Pt.X<t.Pt.X?(i=null,t=r):r.Next!==t&&
r.Prev!==t&&(i=r)),r=r.Next;if(i!==null)for(;i!==r;)for(this.FirstIsBottomPt(r,i)||(t=i),i=i.Next;e.IntPoint.op_Inequality(i.Pt,t.Pt);)i=i.Next;return t},e.Clipper.prototype.GetLowermostRec=function(t,i){
t.BottomPt===null&&(t.BottomPt=this.GetBottomPt(t.Pts)),i.BottomPt===null&&(i.BottomPt=this.GetBottomPt(i.Pts));var r=t.BottomPt,n=i.BottomPt;return r.Pt.Y>n.Pt.Y?t:r.Pt.Y<n.Pt.Y?i:r.Pt.X<n.Pt.X?t:r.Pt.
X>n.Pt.X||r.Next===r?i:n.Next===n||this.FirstIsBottomPt(r,n)?t:i},e.Clipper.prototype.OutRec1RightOfOutRec2=function(t,i){do if(t=t.FirstLeft,t===i)return!0;while(t!==null);return!1},e.Clipper.prototype.
GetOutRec=function(t){for(var i=this.m_PolyOuts[t];i!==this.m_PolyOuts[i.Idx];)i=this.m_PolyOuts[i.Idx];return i},e.Clipper.prototype.AppendPolygon=function(t,i){var r=this.m_PolyOuts[t.OutIdx],n=this.
m_PolyOuts[i.OutIdx],s;this.OutRec1RightOfOutRec2(r,n)?s=n:this.OutRec1RightOfOutRec2(n,r)?s=r:s=this.GetLowermostRec(r,n);var f=r.Pts,h=f.Prev,v=n.Pts,P=v.Prev;t.Side===e.EdgeSide.esLeft?i.Side===e.EdgeSide.
esLeft?(this.ReversePolyPtLinks(v),v.Next=f,f.Prev=v,h.Next=P,P.Prev=h,r.Pts=P):(P.Next=f,f.Prev=P,v.Prev=h,h.Next=v,r.Pts=v):i.Side===e.EdgeSide.esRight?(this.ReversePolyPtLinks(v),h.Next=P,P.Prev=h,
v.Next=f,f.Prev=v):(h.Next=v,v.Prev=h,f.Prev=P,P.Next=f),r.BottomPt=null,s===n&&(n.FirstLeft!==r&&(r.FirstLeft=n.FirstLeft),r.IsHole=n.IsHole),n.Pts=null,n.BottomPt=null,n.FirstLeft=r;var x=t.OutIdx,w=i.
OutIdx;t.OutIdx=-1,i.OutIdx=-1;for(var _=this.m_ActiveEdges;_!==null;){if(_.OutIdx===w){_.OutIdx=x,_.Side=t.Side;break}_=_.NextInAEL}n.Idx=r.Idx},e.Clipper.prototype.ReversePolyPtLinks=function(t){if(t!==
null){var i,r;i=t;do r=i.Next,i.Next=i.Prev,i.Prev=r,i=r;while(i!==t)}},e.Clipper.SwapSides=function(t,i){var r=t.Side;t.Side=i.Side,i.Side=r},e.Clipper.SwapPolyIndexes=function(t,i){var r=t.OutIdx;t.
OutIdx=i.OutIdx,i.OutIdx=r},e.Clipper.prototype.IntersectEdges=function(t,i,r){var n=t.OutIdx>=0,s=i.OutIdx>=0;if(e.use_xyz&&this.SetZ(r,t,i),e.use_lines&&(t.WindDelta===0||i.WindDelta===0)){if(t.WindDelta===
0&&i.WindDelta===0)return;t.PolyTyp===i.PolyTyp&&t.WindDelta!==i.WindDelta&&this.m_ClipType===e.ClipType.ctUnion?t.WindDelta===0?s&&(this.AddOutPt(t,r),n&&(t.OutIdx=-1)):n&&(this.AddOutPt(i,r),s&&(i.OutIdx=
-1)):t.PolyTyp!==i.PolyTyp&&(t.WindDelta===0&&Math.abs(i.WindCnt)===1&&(this.m_ClipType!==e.ClipType.ctUnion||i.WindCnt2===0)?(this.AddOutPt(t,r),n&&(t.OutIdx=-1)):i.WindDelta===0&&Math.abs(t.WindCnt)===
1&&(this.m_ClipType!==e.ClipType.ctUnion||t.WindCnt2===0)&&(this.AddOutPt(i,r),s&&(i.OutIdx=-1)));return}if(t.PolyTyp===i.PolyTyp)if(this.IsEvenOddFillType(t)){var f=t.WindCnt;t.WindCnt=i.WindCnt,i.WindCnt=
f}else t.WindCnt+i.WindDelta===0?t.WindCnt=-t.WindCnt:t.WindCnt+=i.WindDelta,i.WindCnt-t.WindDelta===0?i.WindCnt=-i.WindCnt:i.WindCnt-=t.WindDelta;else this.IsEvenOddFillType(i)?t.WindCnt2=t.WindCnt2===
0?1:0:t.WindCnt2+=i.WindDelta,this.IsEvenOddFillType(t)?i.WindCnt2=i.WindCnt2===0?1:0:i.WindCnt2-=t.WindDelta;var h,v,P,x;t.PolyTyp===e.PolyType.ptSubject?(h=this.m_SubjFillType,P=this.m_ClipFillType):
(h=this.m_ClipFillType,P=this.m_SubjFillType),i.PolyTyp===e.PolyType.ptSubject?(v=this.m_SubjFillType,x=this.m_ClipFillType):(v=this.m_ClipFillType,x=this.m_SubjFillType);var w,_;switch(h){case e.PolyFillType.
pftPositive:w=t.WindCnt;break;case e.PolyFillType.pftNegative:w=-t.WindCnt;break;default:w=Math.abs(t.WindCnt);break}switch(v){case e.PolyFillType.pftPositive:_=i.WindCnt;break;case e.PolyFillType.pftNegative:
_=-i.WindCnt;break;default:_=Math.abs(i.WindCnt);break}if(n&&s)w!==0&&w!==1||_!==0&&_!==1||t.PolyTyp!==i.PolyTyp&&this.m_ClipType!==e.ClipType.ctXor?this.AddLocalMaxPoly(t,i,r):(this.AddOutPt(t,r),this.
AddOutPt(i,r),e.Clipper.SwapSides(t,i),e.Clipper.SwapPolyIndexes(t,i));else if(n)(_===0||_===1)&&(this.AddOutPt(t,r),e.Clipper.SwapSides(t,i),e.Clipper.SwapPolyIndexes(t,i));else if(s)(w===0||w===1)&&
(this.AddOutPt(i,r),e.Clipper.SwapSides(t,i),e.Clipper.SwapPolyIndexes(t,i));else if((w===0||w===1)&&(_===0||_===1)){var L,g;switch(P){case e.PolyFillType.pftPositive:L=t.WindCnt2;break;case e.PolyFillType.
pftNegative:L=-t.WindCnt2;break;default:L=Math.abs(t.WindCnt2);break}switch(x){case e.PolyFillType.pftPositive:g=i.WindCnt2;break;case e.PolyFillType.pftNegative:g=-i.WindCnt2;break;default:g=Math.abs(
i.WindCnt2);break}if(t.PolyTyp!==i.PolyTyp)this.AddLocalMinPoly(t,i,r);else if(w===1&&_===1)switch(this.m_ClipType){case e.ClipType.ctIntersection:L>0&&g>0&&this.AddLocalMinPoly(t,i,r);break;case e.ClipType.
ctUnion:L<=0&&g<=0&&this.AddLocalMinPoly(t,i,r);break;case e.ClipType.ctDifference:(t.PolyTyp===e.PolyType.ptClip&&L>0&&g>0||t.PolyTyp===e.PolyType.ptSubject&&L<=0&&g<=0)&&this.AddLocalMinPoly(t,i,r);
break;case e.ClipType.ctXor:this.AddLocalMinPoly(t,i,r);break}else e.Clipper.SwapSides(t,i)}},e.Clipper.prototype.DeleteFromSEL=function(t){var i=t.PrevInSEL,r=t.NextInSEL;i===null&&r===null&&t!==this.
m_SortedEdges||(i!==null?i.NextInSEL=r:this.m_SortedEdges=r,r!==null&&(r.PrevInSEL=i),t.NextInSEL=null,t.PrevInSEL=null)},e.Clipper.prototype.ProcessHorizontals=function(){for(var t={};this.PopEdgeFromSEL(
t);)this.ProcessHorizontal(t.v)},e.Clipper.prototype.GetHorzDirection=function(t,i){t.Bot.X<t.Top.X?(i.Left=t.Bot.X,i.Right=t.Top.X,i.Dir=e.Direction.dLeftToRight):(i.Left=t.Top.X,i.Right=t.Bot.X,i.Dir=
e.Direction.dRightToLeft)},e.Clipper.prototype.ProcessHorizontal=function(t){var i={Dir:null,Left:null,Right:null};this.GetHorzDirection(t,i);for(var r=i.Dir,n=i.Left,s=i.Right,f=t.WindDelta===0,h=t,v=null;h.
NextInLML!==null&&e.ClipperBase.IsHorizontal(h.NextInLML);)h=h.NextInLML;h.NextInLML===null&&(v=this.GetMaximaPair(h));var P=this.m_Maxima;if(P!==null)if(r===e.Direction.dLeftToRight){for(;P!==null&&P.
X<=t.Bot.X;)P=P.Next;P!==null&&P.X>=h.Top.X&&(P=null)}else{for(;P.Next!==null&&P.Next.X<t.Bot.X;)P=P.Next;P.X<=h.Top.X&&(P=null)}for(var x=null;;){for(var w=t===h,_=this.GetNextInAEL(t,r);_!==null;){if(P!==
null)if(r===e.Direction.dLeftToRight)for(;P!==null&&P.X<_.Curr.X;)t.OutIdx>=0&&!f&&this.AddOutPt(t,new e.IntPoint2(P.X,t.Bot.Y)),P=P.Next;else for(;P!==null&&P.X>_.Curr.X;)t.OutIdx>=0&&!f&&this.AddOutPt(
t,new e.IntPoint2(P.X,t.Bot.Y)),P=P.Prev;if(r===e.Direction.dLeftToRight&&_.Curr.X>s||r===e.Direction.dRightToLeft&&_.Curr.X<n||_.Curr.X===t.Top.X&&t.NextInLML!==null&&_.Dx<t.NextInLML.Dx)break;if(t.OutIdx>=
0&&!f){e.use_xyz&&(r===e.Direction.dLeftToRight?this.SetZ(_.Curr,t,_):this.SetZ(_.Curr,_,t)),x=this.AddOutPt(t,_.Curr);for(var L=this.m_SortedEdges;L!==null;){if(L.OutIdx>=0&&this.HorzSegmentsOverlap(
t.Bot.X,t.Top.X,L.Bot.X,L.Top.X)){var g=this.GetLastOutPt(L);this.AddJoin(g,x,L.Top)}L=L.NextInSEL}this.AddGhostJoin(x,t.Bot)}if(_===v&&w){t.OutIdx>=0&&this.AddLocalMaxPoly(t,v,t.Top),this.DeleteFromAEL(
t),this.DeleteFromAEL(v);return}if(r===e.Direction.dLeftToRight){var B=new e.IntPoint2(_.Curr.X,t.Curr.Y);this.IntersectEdges(t,_,B)}else{var B=new e.IntPoint2(_.Curr.X,t.Curr.Y);this.IntersectEdges(_,
t,B)}var F=this.GetNextInAEL(_,r);this.SwapPositionsInAEL(t,_),_=F}if(t.NextInLML===null||!e.ClipperBase.IsHorizontal(t.NextInLML))break;t=this.UpdateEdgeIntoAEL(t),t.OutIdx>=0&&this.AddOutPt(t,t.Bot),
i={Dir:r,Left:n,Right:s},this.GetHorzDirection(t,i),r=i.Dir,n=i.Left,s=i.Right}if(t.OutIdx>=0&&x===null){x=this.GetLastOutPt(t);for(var L=this.m_SortedEdges;L!==null;){if(L.OutIdx>=0&&this.HorzSegmentsOverlap(
t.Bot.X,t.Top.X,L.Bot.X,L.Top.X)){var g=this.GetLastOutPt(L);this.AddJoin(g,x,L.Top)}L=L.NextInSEL}this.AddGhostJoin(x,t.Top)}if(t.NextInLML!==null)if(t.OutIdx>=0){if(x=this.AddOutPt(t,t.Top),t=this.UpdateEdgeIntoAEL(
t),t.WindDelta===0)return;var U=t.PrevInAEL,F=t.NextInAEL;if(U!==null&&U.Curr.X===t.Bot.X&&U.Curr.Y===t.Bot.Y&&U.WindDelta===0&&U.OutIdx>=0&&U.Curr.Y>U.Top.Y&&e.ClipperBase.SlopesEqual3(t,U,this.m_UseFullRange)){
var g=this.AddOutPt(U,t.Bot);this.AddJoin(x,g,t.Top)}else if(F!==null&&F.Curr.X===t.Bot.X&&F.Curr.Y===t.Bot.Y&&F.WindDelta!==0&&F.OutIdx>=0&&F.Curr.Y>F.Top.Y&&e.ClipperBase.SlopesEqual3(t,F,this.m_UseFullRange)){
var g=this.AddOutPt(F,t.Bot);this.AddJoin(x,g,t.Top)}}else t=this.UpdateEdgeIntoAEL(t);else t.OutIdx>=0&&this.AddOutPt(t,t.Top),this.DeleteFromAEL(t)},e.Clipper.prototype.GetNextInAEL=function(t,i){return i===
e.Direction.dLeftToRight?t.NextInAEL:t.PrevInAEL},e.Clipper.prototype.IsMinima=function(t){return t!==null&&t.Prev.NextInLML!==t&&t.Next.NextInLML!==t},e.Clipper.prototype.IsMaxima=function(t,i){return t!==
null&&t.Top.Y===i&&t.NextInLML===null},e.Clipper.prototype.IsIntermediate=function(t,i){return t.Top.Y===i&&t.NextInLML!==null},e.Clipper.prototype.GetMaximaPair=function(t){return e.IntPoint.op_Equality(
t.Next.Top,t.Top)&&t.Next.NextInLML===null?t.Next:e.IntPoint.op_Equality(t.Prev.Top,t.Top)&&t.Prev.NextInLML===null?t.Prev:null},e.Clipper.prototype.GetMaximaPairEx=function(t){var i=this.GetMaximaPair(
t);return i===null||i.OutIdx===e.ClipperBase.Skip||i.NextInAEL===i.PrevInAEL&&!e.ClipperBase.IsHorizontal(i)?null:i},e.Clipper.prototype.ProcessIntersections=function(t){if(this.m_ActiveEdges===null)return!0;
try{if(this.BuildIntersectList(t),this.m_IntersectList.length===0)return!0;if(this.m_IntersectList.length===1||this.FixupIntersectionOrder())this.ProcessIntersectList();else return!1}catch{this.m_SortedEdges=
null,this.m_IntersectList.length=0,e.Error("ProcessIntersections error")}return this.m_SortedEdges=null,!0},e.Clipper.prototype.BuildIntersectList=function(t){if(this.m_ActiveEdges!==null){var i=this.
m_ActiveEdges;for(this.m_SortedEdges=i;i!==null;)i.PrevInSEL=i.PrevInAEL,i.NextInSEL=i.NextInAEL,i.Curr.X=e.Clipper.TopX(i,t),i=i.NextInAEL;for(var r=!0;r&&this.m_SortedEdges!==null;){for(r=!1,i=this.
m_SortedEdges;i.NextInSEL!==null;){var n=i.NextInSEL,s=new e.IntPoint0;if(i.Curr.X>n.Curr.X){this.IntersectPoint(i,n,s),s.Y<t&&(s=new e.IntPoint2(e.Clipper.TopX(i,t),t));var f=new e.IntersectNode;f.Edge1=
i,f.Edge2=n,f.Pt.X=s.X,f.Pt.Y=s.Y,e.use_xyz&&(f.Pt.Z=s.Z),this.m_IntersectList.push(f),this.SwapPositionsInSEL(i,n),r=!0}else i=n}if(i.PrevInSEL!==null)i.PrevInSEL.NextInSEL=null;else break}this.m_SortedEdges=
null}},e.Clipper.prototype.EdgesAdjacent=function(t){return t.Edge1.NextInSEL===t.Edge2||t.Edge1.PrevInSEL===t.Edge2},e.Clipper.IntersectNodeSort=function(t,i){return i.Pt.Y-t.Pt.Y},e.Clipper.prototype.
FixupIntersectionOrder=function(){this.m_IntersectList.sort(this.m_IntersectNodeComparer),this.CopyAELToSEL();for(var t=this.m_IntersectList.length,i=0;i<t;i++){if(!this.EdgesAdjacent(this.m_IntersectList[i])){
for(var r=i+1;r<t&&!this.EdgesAdjacent(this.m_IntersectList[r]);)r++;if(r===t)return!1;var n=this.m_IntersectList[i];this.m_IntersectList[i]=this.m_IntersectList[r],this.m_IntersectList[r]=n}this.SwapPositionsInSEL(
this.m_IntersectList[i].Edge1,this.m_IntersectList[i].Edge2)}return!0},e.Clipper.prototype.ProcessIntersectList=function(){for(var t=0,i=this.m_IntersectList.length;t<i;t++){var r=this.m_IntersectList[t];
this.IntersectEdges(r.Edge1,r.Edge2,r.Pt),this.SwapPositionsInAEL(r.Edge1,r.Edge2)}this.m_IntersectList.length=0};var mr=function(t){return t<0?Math.ceil(t-.5):Math.round(t)},vr=function(t){return t<0?
Math.ceil(t-.5):Math.floor(t+.5)},Pr=function(t){return t<0?-Math.round(Math.abs(t)):Math.round(t)},yr=function(t){return t<0?(t-=.5,t<-2147483648?Math.ceil(t):t|0):(t+=.5,t>2147483647?Math.floor(t):t|
0)};u.msie?e.Clipper.Round=mr:u.chromium?e.Clipper.Round=Pr:u.safari?e.Clipper.Round=yr:e.Clipper.Round=vr,e.Clipper.TopX=function(t,i){return i===t.Top.Y?t.Top.X:t.Bot.X+e.Clipper.Round(t.Dx*(i-t.Bot.
Y))},e.Clipper.prototype.IntersectPoint=function(t,i,r){r.X=0,r.Y=0;var n,s;if(t.Dx===i.Dx){r.Y=t.Curr.Y,r.X=e.Clipper.TopX(t,r.Y);return}if(t.Delta.X===0)r.X=t.Bot.X,e.ClipperBase.IsHorizontal(i)?r.Y=
i.Bot.Y:(s=i.Bot.Y-i.Bot.X/i.Dx,r.Y=e.Clipper.Round(r.X/i.Dx+s));else if(i.Delta.X===0)r.X=i.Bot.X,e.ClipperBase.IsHorizontal(t)?r.Y=t.Bot.Y:(n=t.Bot.Y-t.Bot.X/t.Dx,r.Y=e.Clipper.Round(r.X/t.Dx+n));else{
n=t.Bot.X-t.Bot.Y*t.Dx,s=i.Bot.X-i.Bot.Y*i.Dx;var f=(s-n)/(t.Dx-i.Dx);r.Y=e.Clipper.Round(f),Math.abs(t.Dx)<Math.abs(i.Dx)?r.X=e.Clipper.Round(t.Dx*f+n):r.X=e.Clipper.Round(i.Dx*f+s)}if(r.Y<t.Top.Y||r.
Y<i.Top.Y){if(t.Top.Y>i.Top.Y)return r.Y=t.Top.Y,r.X=e.Clipper.TopX(i,t.Top.Y),r.X<t.Top.X;r.Y=i.Top.Y,Math.abs(t.Dx)<Math.abs(i.Dx)?r.X=e.Clipper.TopX(t,r.Y):r.X=e.Clipper.TopX(i,r.Y)}r.Y>t.Curr.Y&&(r.
Y=t.Curr.Y,Math.abs(t.Dx)>Math.abs(i.Dx)?r.X=e.Clipper.TopX(i,r.Y):r.X=e.Clipper.TopX(t,r.Y))},e.Clipper.prototype.ProcessEdgesAtTopOfScanbeam=function(t){for(var i=this.m_ActiveEdges;i!==null;){var r=this.
IsMaxima(i,t);if(r){var n=this.GetMaximaPairEx(i);r=n===null||!e.ClipperBase.IsHorizontal(n)}if(r){this.StrictlySimple&&this.InsertMaxima(i.Top.X);var s=i.PrevInAEL;this.DoMaxima(i),s===null?i=this.m_ActiveEdges:
i=s.NextInAEL}else{if(this.IsIntermediate(i,t)&&e.ClipperBase.IsHorizontal(i.NextInLML)?(i=this.UpdateEdgeIntoAEL(i),i.OutIdx>=0&&this.AddOutPt(i,i.Bot),this.AddEdgeToSEL(i)):(i.Curr.X=e.Clipper.TopX(
i,t),i.Curr.Y=t),e.use_xyz&&(i.Top.Y===t?i.Curr.Z=i.Top.Z:i.Bot.Y===t?i.Curr.Z=i.Bot.Z:i.Curr.Z=0),this.StrictlySimple){var s=i.PrevInAEL;if(i.OutIdx>=0&&i.WindDelta!==0&&s!==null&&s.OutIdx>=0&&s.Curr.
X===i.Curr.X&&s.WindDelta!==0){var f=new e.IntPoint1(i.Curr);e.use_xyz&&this.SetZ(f,s,i);var h=this.AddOutPt(s,f),v=this.AddOutPt(i,f);this.AddJoin(h,v,f)}}i=i.NextInAEL}}for(this.ProcessHorizontals(),
this.m_Maxima=null,i=this.m_ActiveEdges;i!==null;){if(this.IsIntermediate(i,t)){var h=null;i.OutIdx>=0&&(h=this.AddOutPt(i,i.Top)),i=this.UpdateEdgeIntoAEL(i);var s=i.PrevInAEL,P=i.NextInAEL;if(s!==null&&
s.Curr.X===i.Bot.X&&s.Curr.Y===i.Bot.Y&&h!==null&&s.OutIdx>=0&&s.Curr.Y===s.Top.Y&&e.ClipperBase.SlopesEqual5(i.Curr,i.Top,s.Curr,s.Top,this.m_UseFullRange)&&i.WindDelta!==0&&s.WindDelta!==0){var v=this.
AddOutPt(ePrev2,i.Bot);this.AddJoin(h,v,i.Top)}else if(P!==null&&P.Curr.X===i.Bot.X&&P.Curr.Y===i.Bot.Y&&h!==null&&P.OutIdx>=0&&P.Curr.Y===P.Top.Y&&e.ClipperBase.SlopesEqual5(i.Curr,i.Top,P.Curr,P.Top,
this.m_UseFullRange)&&i.WindDelta!==0&&P.WindDelta!==0){var v=this.AddOutPt(P,i.Bot);this.AddJoin(h,v,i.Top)}}i=i.NextInAEL}},e.Clipper.prototype.DoMaxima=function(t){var i=this.GetMaximaPairEx(t);if(i===
null){t.OutIdx>=0&&this.AddOutPt(t,t.Top),this.DeleteFromAEL(t);return}for(var r=t.NextInAEL;r!==null&&r!==i;)this.IntersectEdges(t,r,t.Top),this.SwapPositionsInAEL(t,r),r=t.NextInAEL;t.OutIdx===-1&&i.
OutIdx===-1?(this.DeleteFromAEL(t),this.DeleteFromAEL(i)):t.OutIdx>=0&&i.OutIdx>=0?(t.OutIdx>=0&&this.AddLocalMaxPoly(t,i,t.Top),this.DeleteFromAEL(t),this.DeleteFromAEL(i)):e.use_lines&&t.WindDelta===
0?(t.OutIdx>=0&&(this.AddOutPt(t,t.Top),t.OutIdx=e.ClipperBase.Unassigned),this.DeleteFromAEL(t),i.OutIdx>=0&&(this.AddOutPt(i,t.Top),i.OutIdx=e.ClipperBase.Unassigned),this.DeleteFromAEL(i)):e.Error(
"DoMaxima error")},e.Clipper.ReversePaths=function(t){for(var i=0,r=t.length;i<r;i++)t[i].reverse()},e.Clipper.Orientation=function(t){return e.Clipper.Area(t)>=0},e.Clipper.prototype.PointCount=function(t){
if(t===null)return 0;var i=0,r=t;do i++,r=r.Next;while(r!==t);return i},e.Clipper.prototype.BuildResult=function(t){e.Clear(t);for(var i=0,r=this.m_PolyOuts.length;i<r;i++){var n=this.m_PolyOuts[i];if(n.
Pts!==null){var s=n.Pts.Prev,f=this.PointCount(s);if(!(f<2)){for(var h=new Array(f),v=0;v<f;v++)h[v]=s.Pt,s=s.Prev;t.push(h)}}}},e.Clipper.prototype.BuildResult2=function(t){t.Clear();for(var i=0,r=this.
m_PolyOuts.length;i<r;i++){var n=this.m_PolyOuts[i],s=this.PointCount(n.Pts);if(!(n.IsOpen&&s<2||!n.IsOpen&&s<3)){this.FixHoleLinkage(n);var f=new e.PolyNode;t.m_AllPolys.push(f),n.PolyNode=f,f.m_polygon.
length=s;for(var h=n.Pts.Prev,v=0;v<s;v++)f.m_polygon[v]=h.Pt,h=h.Prev}}for(var i=0,r=this.m_PolyOuts.length;i<r;i++){var n=this.m_PolyOuts[i];n.PolyNode!==null&&(n.IsOpen?(n.PolyNode.IsOpen=!0,t.AddChild(
n.PolyNode)):n.FirstLeft!==null&&n.FirstLeft.PolyNode!==null?n.FirstLeft.PolyNode.AddChild(n.PolyNode):t.AddChild(n.PolyNode))}},e.Clipper.prototype.FixupOutPolyline=function(t){for(var i=t.Pts,r=i.Prev;i!==
r;)if(i=i.Next,e.IntPoint.op_Equality(i.Pt,i.Prev.Pt)){i===r&&(r=i.Prev);var n=i.Prev;n.Next=i.Next,i.Next.Prev=n,i=n}i===i.Prev&&(t.Pts=null)},e.Clipper.prototype.FixupOutPolygon=function(t){var i=null;
t.BottomPt=null;for(var r=t.Pts,n=this.PreserveCollinear||this.StrictlySimple;;){if(r.Prev===r||r.Prev===r.Next){t.Pts=null;return}if(e.IntPoint.op_Equality(r.Pt,r.Next.Pt)||e.IntPoint.op_Equality(r.Pt,
r.Prev.Pt)||e.ClipperBase.SlopesEqual4(r.Prev.Pt,r.Pt,r.Next.Pt,this.m_UseFullRange)&&(!n||!this.Pt2IsBetweenPt1AndPt3(r.Prev.Pt,r.Pt,r.Next.Pt)))i=null,r.Prev.Next=r.Next,r.Next.Prev=r.Prev,r=r.Prev;else{
if(r===i)break;i===null&&(i=r),r=r.Next}}t.Pts=r},e.Clipper.prototype.DupOutPt=function(t,i){var r=new e.OutPt;return r.Pt.X=t.Pt.X,r.Pt.Y=t.Pt.Y,e.use_xyz&&(r.Pt.Z=t.Pt.Z),r.Idx=t.Idx,i?(r.Next=t.Next,
r.Prev=t,t.Next.Prev=r,t.Next=r):(r.Prev=t.Prev,r.Next=t,t.Prev.Next=r,t.Prev=r),r},e.Clipper.prototype.GetOverlap=function(t,i,r,n,s){return t<i?r<n?(s.Left=Math.max(t,r),s.Right=Math.min(i,n)):(s.Left=
Math.max(t,n),s.Right=Math.min(i,r)):r<n?(s.Left=Math.max(i,r),s.Right=Math.min(t,n)):(s.Left=Math.max(i,n),s.Right=Math.min(t,r)),s.Left<s.Right},e.Clipper.prototype.JoinHorz=function(t,i,r,n,s,f){var h=t.
Pt.X>i.Pt.X?e.Direction.dRightToLeft:e.Direction.dLeftToRight,v=r.Pt.X>n.Pt.X?e.Direction.dRightToLeft:e.Direction.dLeftToRight;if(h===v)return!1;if(h===e.Direction.dLeftToRight){for(;t.Next.Pt.X<=s.X&&
t.Next.Pt.X>=t.Pt.X&&t.Next.Pt.Y===s.Y;)t=t.Next;f&&t.Pt.X!==s.X&&(t=t.Next),i=this.DupOutPt(t,!f),e.IntPoint.op_Inequality(i.Pt,s)&&(t=i,t.Pt.X=s.X,t.Pt.Y=s.Y,e.use_xyz&&(t.Pt.Z=s.Z),i=this.DupOutPt(
t,!f))}else{for(;t.Next.Pt.X>=s.X&&t.Next.Pt.X<=t.Pt.X&&t.Next.Pt.Y===s.Y;)t=t.Next;!f&&t.Pt.X!==s.X&&(t=t.Next),i=this.DupOutPt(t,f),e.IntPoint.op_Inequality(i.Pt,s)&&(t=i,t.Pt.X=s.X,t.Pt.Y=s.Y,e.use_xyz&&
(t.Pt.Z=s.Z),i=this.DupOutPt(t,f))}if(v===e.Direction.dLeftToRight){for(;r.Next.Pt.X<=s.X&&r.Next.Pt.X>=r.Pt.X&&r.Next.Pt.Y===s.Y;)r=r.Next;f&&r.Pt.X!==s.X&&(r=r.Next),n=this.DupOutPt(r,!f),e.IntPoint.
op_Inequality(n.Pt,s)&&(r=n,r.Pt.X=s.X,r.Pt.Y=s.Y,e.use_xyz&&(r.Pt.Z=s.Z),n=this.DupOutPt(r,!f))}else{for(;r.Next.Pt.X>=s.X&&r.Next.Pt.X<=r.Pt.X&&r.Next.Pt.Y===s.Y;)r=r.Next;!f&&r.Pt.X!==s.X&&(r=r.Next),
n=this.DupOutPt(r,f),e.IntPoint.op_Inequality(n.Pt,s)&&(r=n,r.Pt.X=s.X,r.Pt.Y=s.Y,e.use_xyz&&(r.Pt.Z=s.Z),n=this.DupOutPt(r,f))}return h===e.Direction.dLeftToRight===f?(t.Prev=r,r.Next=t,i.Next=n,n.Prev=
i):(t.Next=r,r.Prev=t,i.Prev=n,n.Next=i),!0},e.Clipper.prototype.JoinPoints=function(t,i,r){var n=t.OutPt1,s=new e.OutPt,f=t.OutPt2,h=new e.OutPt,v=t.OutPt1.Pt.Y===t.OffPt.Y;if(v&&e.IntPoint.op_Equality(
t.OffPt,t.OutPt1.Pt)&&e.IntPoint.op_Equality(t.OffPt,t.OutPt2.Pt)){if(i!==r)return!1;for(s=t.OutPt1.Next;s!==n&&e.IntPoint.op_Equality(s.Pt,t.OffPt);)s=s.Next;var P=s.Pt.Y>t.OffPt.Y;for(h=t.OutPt2.Next;h!==
f&&e.IntPoint.op_Equality(h.Pt,t.OffPt);)h=h.Next;var x=h.Pt.Y>t.OffPt.Y;return P===x?!1:P?(s=this.DupOutPt(n,!1),h=this.DupOutPt(f,!0),n.Prev=f,f.Next=n,s.Next=h,h.Prev=s,t.OutPt1=n,t.OutPt2=s,!0):(s=
this.DupOutPt(n,!0),h=this.DupOutPt(f,!1),n.Next=f,f.Prev=n,s.Prev=h,h.Next=s,t.OutPt1=n,t.OutPt2=s,!0)}else if(v){for(s=n;n.Prev.Pt.Y===n.Pt.Y&&n.Prev!==s&&n.Prev!==f;)n=n.Prev;for(;s.Next.Pt.Y===s.Pt.
Y&&s.Next!==n&&s.Next!==f;)s=s.Next;if(s.Next===n||s.Next===f)return!1;for(h=f;f.Prev.Pt.Y===f.Pt.Y&&f.Prev!==h&&f.Prev!==s;)f=f.Prev;for(;h.Next.Pt.Y===h.Pt.Y&&h.Next!==f&&h.Next!==n;)h=h.Next;if(h.Next===
f||h.Next===n)return!1;var w={Left:null,Right:null};if(!this.GetOverlap(n.Pt.X,s.Pt.X,f.Pt.X,h.Pt.X,w))return!1;var _=w.Left,L=w.Right,g=new e.IntPoint0,B;return n.Pt.X>=_&&n.Pt.X<=L?(g.X=n.Pt.X,g.Y=n.
Pt.Y,e.use_xyz&&(g.Z=n.Pt.Z),B=n.Pt.X>s.Pt.X):f.Pt.X>=_&&f.Pt.X<=L?(g.X=f.Pt.X,g.Y=f.Pt.Y,e.use_xyz&&(g.Z=f.Pt.Z),B=f.Pt.X>h.Pt.X):s.Pt.X>=_&&s.Pt.X<=L?(g.X=s.Pt.X,g.Y=s.Pt.Y,e.use_xyz&&(g.Z=s.Pt.Z),B=
s.Pt.X>n.Pt.X):(g.X=h.Pt.X,g.Y=h.Pt.Y,e.use_xyz&&(g.Z=h.Pt.Z),B=h.Pt.X>f.Pt.X),t.OutPt1=n,t.OutPt2=f,this.JoinHorz(n,s,f,h,g,B)}else{for(s=n.Next;e.IntPoint.op_Equality(s.Pt,n.Pt)&&s!==n;)s=s.Next;var F=s.
Pt.Y>n.Pt.Y||!e.ClipperBase.SlopesEqual4(n.Pt,s.Pt,t.OffPt,this.m_UseFullRange);if(F){for(s=n.Prev;e.IntPoint.op_Equality(s.Pt,n.Pt)&&s!==n;)s=s.Prev;if(s.Pt.Y>n.Pt.Y||!e.ClipperBase.SlopesEqual4(n.Pt,
s.Pt,t.OffPt,this.m_UseFullRange))return!1}for(h=f.Next;e.IntPoint.op_Equality(h.Pt,f.Pt)&&h!==f;)h=h.Next;var U=h.Pt.Y>f.Pt.Y||!e.ClipperBase.SlopesEqual4(f.Pt,h.Pt,t.OffPt,this.m_UseFullRange);if(U){
for(h=f.Prev;e.IntPoint.op_Equality(h.Pt,f.Pt)&&h!==f;)h=h.Prev;if(h.Pt.Y>f.Pt.Y||!e.ClipperBase.SlopesEqual4(f.Pt,h.Pt,t.OffPt,this.m_UseFullRange))return!1}return s===n||h===f||s===h||i===r&&F===U?!1:
F?(s=this.DupOutPt(n,!1),h=this.DupOutPt(f,!0),n.Prev=f,f.Next=n,s.Next=h,h.Prev=s,t.OutPt1=n,t.OutPt2=s,!0):(s=this.DupOutPt(n,!0),h=this.DupOutPt(f,!1),n.Next=f,f.Prev=n,s.Prev=h,h.Next=s,t.OutPt1=n,
t.OutPt2=s,!0)}},e.Clipper.GetBounds=function(t){for(var i=0,r=t.length;i<r&&t[i].length===0;)i++;if(i===r)return new e.IntRect(0,0,0,0);var n=new e.IntRect;for(n.left=t[i][0].X,n.right=n.left,n.top=t[i][0].
Y,n.bottom=n.top;i<r;i++)for(var s=0,f=t[i].length;s<f;s++)t[i][s].X<n.left?n.left=t[i][s].X:t[i][s].X>n.right&&(n.right=t[i][s].X),t[i][s].Y<n.top?n.top=t[i][s].Y:t[i][s].Y>n.bottom&&(n.bottom=t[i][s].
Y);return n},e.Clipper.prototype.GetBounds2=function(t){var i=t,r=new e.IntRect;for(r.left=t.Pt.X,r.right=t.Pt.X,r.top=t.Pt.Y,r.bottom=t.Pt.Y,t=t.Next;t!==i;)t.Pt.X<r.left&&(r.left=t.Pt.X),t.Pt.X>r.right&&
(r.right=t.Pt.X),t.Pt.Y<r.top&&(r.top=t.Pt.Y),t.Pt.Y>r.bottom&&(r.bottom=t.Pt.Y),t=t.Next;return r},e.Clipper.PointInPolygon=function(t,i){var r=0,n=i.length;if(n<3)return 0;for(var s=i[0],f=1;f<=n;++f){
var h=f===n?i[0]:i[f];if(h.Y===t.Y&&(h.X===t.X||s.Y===t.Y&&h.X>t.X==s.X<t.X))return-1;if(s.Y<t.Y!=h.Y<t.Y){if(s.X>=t.X)if(h.X>t.X)r=1-r;else{var v=(s.X-t.X)*(h.Y-t.Y)-(h.X-t.X)*(s.Y-t.Y);if(v===0)return-1;
v>0==h.Y>s.Y&&(r=1-r)}else if(h.X>t.X){var v=(s.X-t.X)*(h.Y-t.Y)-(h.X-t.X)*(s.Y-t.Y);if(v===0)return-1;v>0==h.Y>s.Y&&(r=1-r)}}s=h}return r},e.Clipper.prototype.PointInPolygon=function(t,i){var r=0,n=i,
s=t.X,f=t.Y,h=i.Pt.X,v=i.Pt.Y;do{i=i.Next;var P=i.Pt.X,x=i.Pt.Y;if(x===f&&(P===s||v===f&&P>s==h<s))return-1;if(v<f!=x<f){if(h>=s)if(P>s)r=1-r;else{var w=(h-s)*(x-f)-(P-s)*(v-f);if(w===0)return-1;w>0==
x>v&&(r=1-r)}else if(P>s){var w=(h-s)*(x-f)-(P-s)*(v-f);if(w===0)return-1;w>0==x>v&&(r=1-r)}}h=P,v=x}while(n!==i);return r},e.Clipper.prototype.Poly2ContainsPoly1=function(t,i){var r=t;do{var n=this.PointInPolygon(
r.Pt,i);if(n>=0)return n>0;r=r.Next}while(r!==t);return!0},e.Clipper.prototype.FixupFirstLefts1=function(t,i){for(var r,n,s=0,f=this.m_PolyOuts.length;s<f;s++)r=this.m_PolyOuts[s],n=e.Clipper.ParseFirstLeft(
r.FirstLeft),r.Pts!==null&&n===t&&this.Poly2ContainsPoly1(r.Pts,i.Pts)&&(r.FirstLeft=i)},e.Clipper.prototype.FixupFirstLefts2=function(t,i){for(var r=i.FirstLeft,n,s,f=0,h=this.m_PolyOuts.length;f<h;f++)
n=this.m_PolyOuts[f],!(n.Pts===null||n===i||n===t)&&(s=e.Clipper.ParseFirstLeft(n.FirstLeft),!(s!==r&&s!==t&&s!==i)&&(this.Poly2ContainsPoly1(n.Pts,t.Pts)?n.FirstLeft=t:this.Poly2ContainsPoly1(n.Pts,i.
Pts)?n.FirstLeft=i:(n.FirstLeft===t||n.FirstLeft===i)&&(n.FirstLeft=r)))},e.Clipper.prototype.FixupFirstLefts3=function(t,i){for(var r,n,s=0,f=this.m_PolyOuts.length;s<f;s++)r=this.m_PolyOuts[s],n=e.Clipper.
ParseFirstLeft(r.FirstLeft),r.Pts!==null&&n===t&&(r.FirstLeft=i)},e.Clipper.ParseFirstLeft=function(t){for(;t!==null&&t.Pts===null;)t=t.FirstLeft;return t},e.Clipper.prototype.JoinCommonEdges=function(){
for(var t=0,i=this.m_Joins.length;t<i;t++){var r=this.m_Joins[t],n=this.GetOutRec(r.OutPt1.Idx),s=this.GetOutRec(r.OutPt2.Idx);if(!(n.Pts===null||s.Pts===null)&&!(n.IsOpen||s.IsOpen)){var f;n===s?f=n:
this.OutRec1RightOfOutRec2(n,s)?f=s:this.OutRec1RightOfOutRec2(s,n)?f=n:f=this.GetLowermostRec(n,s),this.JoinPoints(r,n,s)&&(n===s?(n.Pts=r.OutPt1,n.BottomPt=null,s=this.CreateOutRec(),s.Pts=r.OutPt2,
this.UpdateOutPtIdxs(s),this.Poly2ContainsPoly1(s.Pts,n.Pts)?(s.IsHole=!n.IsHole,s.FirstLeft=n,this.m_UsingPolyTree&&this.FixupFirstLefts2(s,n),(s.IsHole^this.ReverseSolution)==this.Area$1(s)>0&&this.
ReversePolyPtLinks(s.Pts)):this.Poly2ContainsPoly1(n.Pts,s.Pts)?(s.IsHole=n.IsHole,n.IsHole=!s.IsHole,s.FirstLeft=n.FirstLeft,n.FirstLeft=s,this.m_UsingPolyTree&&this.FixupFirstLefts2(n,s),(n.IsHole^this.
ReverseSolution)==this.Area$1(n)>0&&this.ReversePolyPtLinks(n.Pts)):(s.IsHole=n.IsHole,s.FirstLeft=n.FirstLeft,this.m_UsingPolyTree&&this.FixupFirstLefts1(n,s))):(s.Pts=null,s.BottomPt=null,s.Idx=n.Idx,
n.IsHole=f.IsHole,f===s&&(n.FirstLeft=s.FirstLeft),s.FirstLeft=n,this.m_UsingPolyTree&&this.FixupFirstLefts3(s,n)))}}},e.Clipper.prototype.UpdateOutPtIdxs=function(t){var i=t.Pts;do i.Idx=t.Idx,i=i.Prev;while(i!==
t.Pts)},e.Clipper.prototype.DoSimplePolygons=function(){for(var t=0;t<this.m_PolyOuts.length;){var i=this.m_PolyOuts[t++],r=i.Pts;if(!(r===null||i.IsOpen))do{for(var n=r.Next;n!==i.Pts;){if(e.IntPoint.
op_Equality(r.Pt,n.Pt)&&n.Next!==r&&n.Prev!==r){var s=r.Prev,f=n.Prev;r.Prev=f,f.Next=r,n.Prev=s,s.Next=n,i.Pts=r;var h=this.CreateOutRec();h.Pts=n,this.UpdateOutPtIdxs(h),this.Poly2ContainsPoly1(h.Pts,
i.Pts)?(h.IsHole=!i.IsHole,h.FirstLeft=i,this.m_UsingPolyTree&&this.FixupFirstLefts2(h,i)):this.Poly2ContainsPoly1(i.Pts,h.Pts)?(h.IsHole=i.IsHole,i.IsHole=!h.IsHole,h.FirstLeft=i.FirstLeft,i.FirstLeft=
h,this.m_UsingPolyTree&&this.FixupFirstLefts2(i,h)):(h.IsHole=i.IsHole,h.FirstLeft=i.FirstLeft,this.m_UsingPolyTree&&this.FixupFirstLefts1(i,h)),n=r}n=n.Next}r=r.Next}while(r!==i.Pts)}},e.Clipper.Area=
function(t){if(!Array.isArray(t))return 0;var i=t.length;if(i<3)return 0;for(var r=0,n=0,s=i-1;n<i;++n)r+=(t[s].X+t[n].X)*(t[s].Y-t[n].Y),s=n;return-r*.5},e.Clipper.prototype.Area=function(t){var i=t;
if(t===null)return 0;var r=0;do r=r+(t.Prev.Pt.X+t.Pt.X)*(t.Prev.Pt.Y-t.Pt.Y),t=t.Next;while(t!==i);return r*.5},e.Clipper.prototype.Area$1=function(t){return this.Area(t.Pts)},e.Clipper.SimplifyPolygon=
function(t,i){var r=new Array,n=new e.Clipper(0);return n.StrictlySimple=!0,n.AddPath(t,e.PolyType.ptSubject,!0),n.Execute(e.ClipType.ctUnion,r,i,i),r},e.Clipper.SimplifyPolygons=function(t,i){typeof i>
"u"&&(i=e.PolyFillType.pftEvenOdd);var r=new Array,n=new e.Clipper(0);return n.StrictlySimple=!0,n.AddPaths(t,e.PolyType.ptSubject,!0),n.Execute(e.ClipType.ctUnion,r,i,i),r},e.Clipper.DistanceSqrd=function(t,i){
var r=t.X-i.X,n=t.Y-i.Y;return r*r+n*n},e.Clipper.DistanceFromLineSqrd=function(t,i,r){var n=i.Y-r.Y,s=r.X-i.X,f=n*i.X+s*i.Y;return f=n*t.X+s*t.Y-f,f*f/(n*n+s*s)},e.Clipper.SlopesNearCollinear=function(t,i,r,n){
return Math.abs(t.X-i.X)>Math.abs(t.Y-i.Y)?t.X>i.X==t.X<r.X?e.Clipper.DistanceFromLineSqrd(t,i,r)<n:i.X>t.X==i.X<r.X?e.Clipper.DistanceFromLineSqrd(i,t,r)<n:e.Clipper.DistanceFromLineSqrd(r,t,i)<n:t.Y>
i.Y==t.Y<r.Y?e.Clipper.DistanceFromLineSqrd(t,i,r)<n:i.Y>t.Y==i.Y<r.Y?e.Clipper.DistanceFromLineSqrd(i,t,r)<n:e.Clipper.DistanceFromLineSqrd(r,t,i)<n},e.Clipper.PointsAreClose=function(t,i,r){var n=t.
X-i.X,s=t.Y-i.Y;return n*n+s*s<=r},e.Clipper.ExcludeOp=function(t){var i=t.Prev;return i.Next=t.Next,t.Next.Prev=i,i.Idx=0,i},e.Clipper.CleanPolygon=function(t,i){typeof i>"u"&&(i=1.415);var r=t.length;
if(r===0)return new Array;for(var n=new Array(r),s=0;s<r;++s)n[s]=new e.OutPt;for(var s=0;s<r;++s)n[s].Pt=t[s],n[s].Next=n[(s+1)%r],n[s].Next.Prev=n[s],n[s].Idx=0;for(var f=i*i,h=n[0];h.Idx===0&&h.Next!==
h.Prev;)e.Clipper.PointsAreClose(h.Pt,h.Prev.Pt,f)?(h=e.Clipper.ExcludeOp(h),r--):e.Clipper.PointsAreClose(h.Prev.Pt,h.Next.Pt,f)?(e.Clipper.ExcludeOp(h.Next),h=e.Clipper.ExcludeOp(h),r-=2):e.Clipper.
SlopesNearCollinear(h.Prev.Pt,h.Pt,h.Next.Pt,f)?(h=e.Clipper.ExcludeOp(h),r--):(h.Idx=1,h=h.Next);r<3&&(r=0);for(var v=new Array(r),s=0;s<r;++s)v[s]=new e.IntPoint1(h.Pt),h=h.Next;return n=null,v},e.Clipper.
CleanPolygons=function(t,i){for(var r=new Array(t.length),n=0,s=t.length;n<s;n++)r[n]=e.Clipper.CleanPolygon(t[n],i);return r},e.Clipper.Minkowski=function(t,i,r,n){var s=n?1:0,f=t.length,h=i.length,v=new Array;
if(r)for(var P=0;P<h;P++){for(var x=new Array(f),w=0,_=t.length,L=t[w];w<_;w++,L=t[w])x[w]=new e.IntPoint2(i[P].X+L.X,i[P].Y+L.Y);v.push(x)}else for(var P=0;P<h;P++){for(var x=new Array(f),w=0,_=t.length,
L=t[w];w<_;w++,L=t[w])x[w]=new e.IntPoint2(i[P].X-L.X,i[P].Y-L.Y);v.push(x)}for(var g=new Array,P=0;P<h-1+s;P++)for(var w=0;w<f;w++){var B=new Array;B.push(v[P%h][w%f]),B.push(v[(P+1)%h][w%f]),B.push(
v[(P+1)%h][(w+1)%f]),B.push(v[P%h][(w+1)%f]),e.Clipper.Orientation(B)||B.reverse(),g.push(B)}return g},e.Clipper.MinkowskiSum=function(t,i,r){if(i[0]instanceof Array){for(var s=i,h=new e.Paths,f=new e.
Clipper,v=0;v<s.length;++v){var P=e.Clipper.Minkowski(t,s[v],!0,r);if(f.AddPaths(P,e.PolyType.ptSubject,!0),r){var n=e.Clipper.TranslatePath(s[v],t[0]);f.AddPath(n,e.PolyType.ptClip,!0)}}return f.Execute(
e.ClipType.ctUnion,h,e.PolyFillType.pftNonZero,e.PolyFillType.pftNonZero),h}else{var n=i,s=e.Clipper.Minkowski(t,n,!0,r),f=new e.Clipper;return f.AddPaths(s,e.PolyType.ptSubject,!0),f.Execute(e.ClipType.
ctUnion,s,e.PolyFillType.pftNonZero,e.PolyFillType.pftNonZero),s}},e.Clipper.TranslatePath=function(t,i){for(var r=new e.Path,n=0;n<t.length;n++)r.push(new e.IntPoint2(t[n].X+i.X,t[n].Y+i.Y));return r},
e.Clipper.MinkowskiDiff=function(t,i){var r=e.Clipper.Minkowski(t,i,!1,!0),n=new e.Clipper;return n.AddPaths(r,e.PolyType.ptSubject,!0),n.Execute(e.ClipType.ctUnion,r,e.PolyFillType.pftNonZero,e.PolyFillType.
pftNonZero),r},e.Clipper.PolyTreeToPaths=function(t){var i=new Array;return e.Clipper.AddPolyNodeToPaths(t,e.Clipper.NodeType.ntAny,i),i},e.Clipper.AddPolyNodeToPaths=function(t,i,r){var n=!0;switch(i){case e.
Clipper.NodeType.ntOpen:return;case e.Clipper.NodeType.ntClosed:n=!t.IsOpen;break;default:break}t.m_polygon.length>0&&n&&r.push(t.m_polygon);for(var s=0,f=t.Childs(),h=f.length,v=f[s];s<h;s++,v=f[s])e.
Clipper.AddPolyNodeToPaths(v,i,r)},e.Clipper.OpenPathsFromPolyTree=function(t){for(var i=new e.Paths,r=0,n=t.ChildCount();r<n;r++)t.Childs()[r].IsOpen&&i.push(t.Childs()[r].m_polygon);return i},e.Clipper.
ClosedPathsFromPolyTree=function(t){var i=new e.Paths;return e.Clipper.AddPolyNodeToPaths(t,e.Clipper.NodeType.ntClosed,i),i},ce(e.Clipper,e.ClipperBase),e.Clipper.NodeType={ntAny:0,ntOpen:1,ntClosed:2},
e.ClipperOffset=function(t,i){typeof t>"u"&&(t=2),typeof i>"u"&&(i=e.ClipperOffset.def_arc_tolerance),this.m_destPolys=new e.Paths,this.m_srcPoly=new e.Path,this.m_destPoly=new e.Path,this.m_normals=new Array,
this.m_delta=0,this.m_sinA=0,this.m_sin=0,this.m_cos=0,this.m_miterLim=0,this.m_StepsPerRad=0,this.m_lowest=new e.IntPoint0,this.m_polyNodes=new e.PolyNode,this.MiterLimit=t,this.ArcTolerance=i,this.m_lowest.
X=-1},e.ClipperOffset.two_pi=6.28318530717959,e.ClipperOffset.def_arc_tolerance=.25,e.ClipperOffset.prototype.Clear=function(){e.Clear(this.m_polyNodes.Childs()),this.m_lowest.X=-1},e.ClipperOffset.Round=
e.Clipper.Round,e.ClipperOffset.prototype.AddPath=function(t,i,r){var n=t.length-1;if(!(n<0)){var s=new e.PolyNode;if(s.m_jointype=i,s.m_endtype=r,r===e.EndType.etClosedLine||r===e.EndType.etClosedPolygon)
for(;n>0&&e.IntPoint.op_Equality(t[0],t[n]);)n--;s.m_polygon.push(t[0]);for(var f=0,h=0,v=1;v<=n;v++)e.IntPoint.op_Inequality(s.m_polygon[f],t[v])&&(f++,s.m_polygon.push(t[v]),(t[v].Y>s.m_polygon[h].Y||
t[v].Y===s.m_polygon[h].Y&&t[v].X<s.m_polygon[h].X)&&(h=f));if(!(r===e.EndType.etClosedPolygon&&f<2)&&(this.m_polyNodes.AddChild(s),r===e.EndType.etClosedPolygon))if(this.m_lowest.X<0)this.m_lowest=new e.
IntPoint2(this.m_polyNodes.ChildCount()-1,h);else{var P=this.m_polyNodes.Childs()[this.m_lowest.X].m_polygon[this.m_lowest.Y];(s.m_polygon[h].Y>P.Y||s.m_polygon[h].Y===P.Y&&s.m_polygon[h].X<P.X)&&(this.
m_lowest=new e.IntPoint2(this.m_polyNodes.ChildCount()-1,h))}}},e.ClipperOffset.prototype.AddPaths=function(t,i,r){for(var n=0,s=t.length;n<s;n++)this.AddPath(t[n],i,r)},e.ClipperOffset.prototype.FixOrientations=
function(){if(this.m_lowest.X>=0&&!e.Clipper.Orientation(this.m_polyNodes.Childs()[this.m_lowest.X].m_polygon))for(var t=0;t<this.m_polyNodes.ChildCount();t++){var i=this.m_polyNodes.Childs()[t];(i.m_endtype===
e.EndType.etClosedPolygon||i.m_endtype===e.EndType.etClosedLine&&e.Clipper.Orientation(i.m_polygon))&&i.m_polygon.reverse()}else for(var t=0;t<this.m_polyNodes.ChildCount();t++){var i=this.m_polyNodes.
Childs()[t];i.m_endtype===e.EndType.etClosedLine&&!e.Clipper.Orientation(i.m_polygon)&&i.m_polygon.reverse()}},e.ClipperOffset.GetUnitNormal=function(t,i){var r=i.X-t.X,n=i.Y-t.Y;if(r===0&&n===0)return new e.
DoublePoint2(0,0);var s=1/Math.sqrt(r*r+n*n);return r*=s,n*=s,new e.DoublePoint2(n,-r)},e.ClipperOffset.prototype.DoOffset=function(t){if(this.m_destPolys=new Array,this.m_delta=t,e.ClipperBase.near_zero(
t)){for(var i=0;i<this.m_polyNodes.ChildCount();i++){var r=this.m_polyNodes.Childs()[i];r.m_endtype===e.EndType.etClosedPolygon&&this.m_destPolys.push(r.m_polygon)}return}this.MiterLimit>2?this.m_miterLim=
2/(this.MiterLimit*this.MiterLimit):this.m_miterLim=.5;var n;this.ArcTolerance<=0?n=e.ClipperOffset.def_arc_tolerance:this.ArcTolerance>Math.abs(t)*e.ClipperOffset.def_arc_tolerance?n=Math.abs(t)*e.ClipperOffset.
def_arc_tolerance:n=this.ArcTolerance;var s=3.14159265358979/Math.acos(1-n/Math.abs(t));this.m_sin=Math.sin(e.ClipperOffset.two_pi/s),this.m_cos=Math.cos(e.ClipperOffset.two_pi/s),this.m_StepsPerRad=s/
e.ClipperOffset.two_pi,t<0&&(this.m_sin=-this.m_sin);for(var i=0;i<this.m_polyNodes.ChildCount();i++){var r=this.m_polyNodes.Childs()[i];this.m_srcPoly=r.m_polygon;var f=this.m_srcPoly.length;if(!(f===
0||t<=0&&(f<3||r.m_endtype!==e.EndType.etClosedPolygon))){if(this.m_destPoly=new Array,f===1){if(r.m_jointype===e.JoinType.jtRound)for(var h=1,v=0,P=1;P<=s;P++){this.m_destPoly.push(new e.IntPoint2(e.
ClipperOffset.Round(this.m_srcPoly[0].X+h*t),e.ClipperOffset.Round(this.m_srcPoly[0].Y+v*t)));var x=h;h=h*this.m_cos-this.m_sin*v,v=x*this.m_sin+v*this.m_cos}else for(var h=-1,v=-1,P=0;P<4;++P)this.m_destPoly.
push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[0].X+h*t),e.ClipperOffset.Round(this.m_srcPoly[0].Y+v*t))),h<0?h=1:v<0?v=1:h=-1;this.m_destPolys.push(this.m_destPoly);continue}this.m_normals.
length=0;for(var P=0;P<f-1;P++)this.m_normals.push(e.ClipperOffset.GetUnitNormal(this.m_srcPoly[P],this.m_srcPoly[P+1]));if(r.m_endtype===e.EndType.etClosedLine||r.m_endtype===e.EndType.etClosedPolygon?
this.m_normals.push(e.ClipperOffset.GetUnitNormal(this.m_srcPoly[f-1],this.m_srcPoly[0])):this.m_normals.push(new e.DoublePoint1(this.m_normals[f-2])),r.m_endtype===e.EndType.etClosedPolygon){for(var w=f-
1,P=0;P<f;P++)w=this.OffsetPoint(P,w,r.m_jointype);this.m_destPolys.push(this.m_destPoly)}else if(r.m_endtype===e.EndType.etClosedLine){for(var w=f-1,P=0;P<f;P++)w=this.OffsetPoint(P,w,r.m_jointype);this.
m_destPolys.push(this.m_destPoly),this.m_destPoly=new Array;for(var _=this.m_normals[f-1],P=f-1;P>0;P--)this.m_normals[P]=new e.DoublePoint2(-this.m_normals[P-1].X,-this.m_normals[P-1].Y);this.m_normals[0]=
new e.DoublePoint2(-_.X,-_.Y),w=0;for(var P=f-1;P>=0;P--)w=this.OffsetPoint(P,w,r.m_jointype);this.m_destPolys.push(this.m_destPoly)}else{for(var w=0,P=1;P<f-1;++P)w=this.OffsetPoint(P,w,r.m_jointype);
var L;if(r.m_endtype===e.EndType.etOpenButt){var P=f-1;L=new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[P].X+this.m_normals[P].X*t),e.ClipperOffset.Round(this.m_srcPoly[P].Y+this.m_normals[P].Y*
t)),this.m_destPoly.push(L),L=new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[P].X-this.m_normals[P].X*t),e.ClipperOffset.Round(this.m_srcPoly[P].Y-this.m_normals[P].Y*t)),this.m_destPoly.push(L)}else{
var P=f-1;w=f-2,this.m_sinA=0,this.m_normals[P]=new e.DoublePoint2(-this.m_normals[P].X,-this.m_normals[P].Y),r.m_endtype===e.EndType.etOpenSquare?this.DoSquare(P,w):this.DoRound(P,w)}for(var P=f-1;P>
0;P--)this.m_normals[P]=new e.DoublePoint2(-this.m_normals[P-1].X,-this.m_normals[P-1].Y);this.m_normals[0]=new e.DoublePoint2(-this.m_normals[1].X,-this.m_normals[1].Y),w=f-1;for(var P=w-1;P>0;--P)w=
this.OffsetPoint(P,w,r.m_jointype);r.m_endtype===e.EndType.etOpenButt?(L=new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[0].X-this.m_normals[0].X*t),e.ClipperOffset.Round(this.m_srcPoly[0].Y-this.
m_normals[0].Y*t)),this.m_destPoly.push(L),L=new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[0].X+this.m_normals[0].X*t),e.ClipperOffset.Round(this.m_srcPoly[0].Y+this.m_normals[0].Y*t)),this.m_destPoly.
push(L)):(w=1,this.m_sinA=0,r.m_endtype===e.EndType.etOpenSquare?this.DoSquare(0,1):this.DoRound(0,1)),this.m_destPolys.push(this.m_destPoly)}}}},e.ClipperOffset.prototype.Execute=function(){var t=arguments,
i=t[0]instanceof e.PolyTree;if(i){var r=t[0],n=t[1];r.Clear(),this.FixOrientations(),this.DoOffset(n);var s=new e.Clipper(0);if(s.AddPaths(this.m_destPolys,e.PolyType.ptSubject,!0),n>0)s.Execute(e.ClipType.
ctUnion,r,e.PolyFillType.pftPositive,e.PolyFillType.pftPositive);else{var f=e.Clipper.GetBounds(this.m_destPolys),h=new e.Path;if(h.push(new e.IntPoint2(f.left-10,f.bottom+10)),h.push(new e.IntPoint2(
f.right+10,f.bottom+10)),h.push(new e.IntPoint2(f.right+10,f.top-10)),h.push(new e.IntPoint2(f.left-10,f.top-10)),s.AddPath(h,e.PolyType.ptSubject,!0),s.ReverseSolution=!0,s.Execute(e.ClipType.ctUnion,
r,e.PolyFillType.pftNegative,e.PolyFillType.pftNegative),r.ChildCount()===1&&r.Childs()[0].ChildCount()>0){var v=r.Childs()[0];r.Childs()[0]=v.Childs()[0],r.Childs()[0].m_Parent=r;for(var P=1;P<v.ChildCount();P++)
r.AddChild(v.Childs()[P])}else r.Clear()}}else{var r=t[0],n=t[1];e.Clear(r),this.FixOrientations(),this.DoOffset(n);var s=new e.Clipper(0);if(s.AddPaths(this.m_destPolys,e.PolyType.ptSubject,!0),n>0)s.
Execute(e.ClipType.ctUnion,r,e.PolyFillType.pftPositive,e.PolyFillType.pftPositive);else{var f=e.Clipper.GetBounds(this.m_destPolys),h=new e.Path;h.push(new e.IntPoint2(f.left-10,f.bottom+10)),h.push(
new e.IntPoint2(f.right+10,f.bottom+10)),h.push(new e.IntPoint2(f.right+10,f.top-10)),h.push(new e.IntPoint2(f.left-10,f.top-10)),s.AddPath(h,e.PolyType.ptSubject,!0),s.ReverseSolution=!0,s.Execute(e.
ClipType.ctUnion,r,e.PolyFillType.pftNegative,e.PolyFillType.pftNegative),r.length>0&&r.splice(0,1)}}},e.ClipperOffset.prototype.OffsetPoint=function(t,i,r){if(this.m_sinA=this.m_normals[i].X*this.m_normals[t].
Y-this.m_normals[t].X*this.m_normals[i].Y,Math.abs(this.m_sinA*this.m_delta)<1){var n=this.m_normals[i].X*this.m_normals[t].X+this.m_normals[t].Y*this.m_normals[i].Y;if(n>0)return this.m_destPoly.push(
new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+this.m_normals[i].X*this.m_delta),e.ClipperOffset.Round(this.m_srcPoly[t].Y+this.m_normals[i].Y*this.m_delta))),i}else this.m_sinA>1?this.m_sinA=
1:this.m_sinA<-1&&(this.m_sinA=-1);if(this.m_sinA*this.m_delta<0)this.m_destPoly.push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+this.m_normals[i].X*this.m_delta),e.ClipperOffset.Round(
this.m_srcPoly[t].Y+this.m_normals[i].Y*this.m_delta))),this.m_destPoly.push(new e.IntPoint1(this.m_srcPoly[t])),this.m_destPoly.push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+this.m_normals[t].
X*this.m_delta),e.ClipperOffset.Round(this.m_srcPoly[t].Y+this.m_normals[t].Y*this.m_delta)));else switch(r){case e.JoinType.jtMiter:{var s=1+(this.m_normals[t].X*this.m_normals[i].X+this.m_normals[t].
Y*this.m_normals[i].Y);s>=this.m_miterLim?this.DoMiter(t,i,s):this.DoSquare(t,i);break}case e.JoinType.jtSquare:this.DoSquare(t,i);break;case e.JoinType.jtRound:this.DoRound(t,i);break}return i=t,i},e.
ClipperOffset.prototype.DoSquare=function(t,i){var r=Math.tan(Math.atan2(this.m_sinA,this.m_normals[i].X*this.m_normals[t].X+this.m_normals[i].Y*this.m_normals[t].Y)/4);this.m_destPoly.push(new e.IntPoint2(
e.ClipperOffset.Round(this.m_srcPoly[t].X+this.m_delta*(this.m_normals[i].X-this.m_normals[i].Y*r)),e.ClipperOffset.Round(this.m_srcPoly[t].Y+this.m_delta*(this.m_normals[i].Y+this.m_normals[i].X*r)))),
this.m_destPoly.push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+this.m_delta*(this.m_normals[t].X+this.m_normals[t].Y*r)),e.ClipperOffset.Round(this.m_srcPoly[t].Y+this.m_delta*(this.m_normals[t].
Y-this.m_normals[t].X*r))))},e.ClipperOffset.prototype.DoMiter=function(t,i,r){var n=this.m_delta/r;this.m_destPoly.push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+(this.m_normals[i].X+
this.m_normals[t].X)*n),e.ClipperOffset.Round(this.m_srcPoly[t].Y+(this.m_normals[i].Y+this.m_normals[t].Y)*n)))},e.ClipperOffset.prototype.DoRound=function(t,i){for(var r=Math.atan2(this.m_sinA,this.
m_normals[i].X*this.m_normals[t].X+this.m_normals[i].Y*this.m_normals[t].Y),n=Math.max(e.Cast_Int32(e.ClipperOffset.Round(this.m_StepsPerRad*Math.abs(r))),1),s=this.m_normals[i].X,f=this.m_normals[i].
Y,h,v=0;v<n;++v)this.m_destPoly.push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+s*this.m_delta),e.ClipperOffset.Round(this.m_srcPoly[t].Y+f*this.m_delta))),h=s,s=s*this.m_cos-this.m_sin*
f,f=h*this.m_sin+f*this.m_cos;this.m_destPoly.push(new e.IntPoint2(e.ClipperOffset.Round(this.m_srcPoly[t].X+this.m_normals[t].X*this.m_delta),e.ClipperOffset.Round(this.m_srcPoly[t].Y+this.m_normals[t].
Y*this.m_delta)))},e.Error=function(t){try{throw new Error(t)}catch(i){alert(i.message)}},e.JS={},e.JS.AreaOfPolygon=function(t,i){return i||(i=1),e.Clipper.Area(t)/(i*i)},e.JS.AreaOfPolygons=function(t,i){
i||(i=1);for(var r=0,n=0;n<t.length;n++)r+=e.Clipper.Area(t[n]);return r/(i*i)},e.JS.BoundsOfPath=function(t,i){return e.JS.BoundsOfPaths([t],i)},e.JS.BoundsOfPaths=function(t,i){i||(i=1);var r=e.Clipper.
GetBounds(t);return r.left/=i,r.bottom/=i,r.right/=i,r.top/=i,r},e.JS.Clean=function(n,i){if(!(n instanceof Array))return[];var r=n[0]instanceof Array,n=e.JS.Clone(n);if(typeof i!="number"||i===null)return e.
Error("Delta is not a number in Clean()."),n;if(n.length===0||n.length===1&&n[0].length===0||i<0)return n;r||(n=[n]);for(var s=n.length,f,h,v,P,x,w,_,L=[],g=0;g<s;g++)if(h=n[g],f=h.length,f!==0){if(f<
3){v=h,L.push(v);continue}for(v=h,P=i*i,x=h[0],w=1,_=1;_<f;_++)(h[_].X-x.X)*(h[_].X-x.X)+(h[_].Y-x.Y)*(h[_].Y-x.Y)<=P||(v[w]=h[_],x=h[_],w++);x=h[w-1],(h[0].X-x.X)*(h[0].X-x.X)+(h[0].Y-x.Y)*(h[0].Y-x.
Y)<=P&&w--,w<f&&v.splice(w,f-w),v.length&&L.push(v)}return!r&&L.length?L=L[0]:!r&&L.length===0?L=[]:r&&L.length===0&&(L=[[]]),L},e.JS.Clone=function(t){if(!(t instanceof Array))return[];if(t.length===
0)return[];if(t.length===1&&t[0].length===0)return[[]];var i=t[0]instanceof Array;i||(t=[t]);var r=t.length,n,s,f,h,v=new Array(r);for(s=0;s<r;s++){for(n=t[s].length,h=new Array(n),f=0;f<n;f++)h[f]={X:t[s][f].
X,Y:t[s][f].Y};v[s]=h}return i||(v=v[0]),v},e.JS.Lighten=function(t,i){if(!(t instanceof Array))return[];if(typeof i!="number"||i===null)return e.Error("Tolerance is not a number in Lighten()."),e.JS.
Clone(t);if(t.length===0||t.length===1&&t[0].length===0||i<0)return e.JS.Clone(t);var r=t[0]instanceof Array;r||(t=[t]);var n,s,f,h,v,P,x,w,_,L,g,B,F,U,et,ot,_t,xr=t.length,Cr=i*i,Tt=[];for(n=0;n<xr;n++)
if(f=t[n],P=f.length,P!==0){for(h=0;h<1e6;h++){for(v=[],P=f.length,f[P-1].X!==f[0].X||f[P-1].Y!==f[0].Y?(B=1,f.push({X:f[0].X,Y:f[0].Y}),P=f.length):B=0,g=[],s=0;s<P-2;s++)x=f[s],_=f[s+1],w=f[s+2],ot=
x.X,_t=x.Y,F=w.X-ot,U=w.Y-_t,(F!==0||U!==0)&&(et=((_.X-ot)*F+(_.Y-_t)*U)/(F*F+U*U),et>1?(ot=w.X,_t=w.Y):et>0&&(ot+=F*et,_t+=U*et)),F=_.X-ot,U=_.Y-_t,L=F*F+U*U,L<=Cr&&(g[s+1]=1,s++);for(v.push({X:f[0].
X,Y:f[0].Y}),s=1;s<P-1;s++)g[s]||v.push({X:f[s].X,Y:f[s].Y});if(v.push({X:f[P-1].X,Y:f[P-1].Y}),B&&f.pop(),g.length)f=v;else break}P=v.length,v[P-1].X===v[0].X&&v[P-1].Y===v[0].Y&&v.pop(),v.length>2&&
Tt.push(v)}return r||(Tt=Tt[0]),typeof Tt>"u"&&(Tt=[]),Tt},e.JS.PerimeterOfPath=function(t,i,r){if(typeof t>"u")return 0;var n=Math.sqrt,s=0,f,h,v=0,P=0,x=0,w=0,_=t.length;if(_<2)return 0;for(i&&(t[_]=
t[0],_++);--_;)f=t[_],v=f.X,P=f.Y,h=t[_-1],x=h.X,w=h.Y,s+=n((v-x)*(v-x)+(P-w)*(P-w));return i&&t.pop(),s/r},e.JS.PerimeterOfPaths=function(t,i,r){r||(r=1);for(var n=0,s=0;s<t.length;s++)n+=e.JS.PerimeterOfPath(
t[s],i,r);return n},e.JS.ScaleDownPath=function(t,i){var r,n;for(i||(i=1),r=t.length;r--;)n=t[r],n.X=n.X/i,n.Y=n.Y/i},e.JS.ScaleDownPaths=function(t,i){var r,n,s;for(i||(i=1),r=t.length;r--;)for(n=t[r].
length;n--;)s=t[r][n],s.X=s.X/i,s.Y=s.Y/i},e.JS.ScaleUpPath=function(t,i){var r,n,s=Math.round;for(i||(i=1),r=t.length;r--;)n=t[r],n.X=s(n.X*i),n.Y=s(n.Y*i)},e.JS.ScaleUpPaths=function(t,i){var r,n,s,
f=Math.round;for(i||(i=1),r=t.length;r--;)for(n=t[r].length;n--;)s=t[r][n],s.X=f(s.X*i),s.Y=f(s.Y*i)},e.ExPolygons=function(){return[]},e.ExPolygon=function(){this.outer=null,this.holes=null},e.JS.AddOuterPolyNodeToExPolygons=
function(t,i){var r=new e.ExPolygon;r.outer=t.Contour();var n=t.Childs(),s=n.length;r.holes=new Array(s);var f,h,v,P,x,w;for(v=0;v<s;v++)for(f=n[v],r.holes[v]=f.Contour(),P=0,x=f.Childs(),w=x.length;P<
w;P++)h=x[P],e.JS.AddOuterPolyNodeToExPolygons(h,i);i.push(r)},e.JS.ExPolygonsToPaths=function(t){var i,r,n,s,f=new e.Paths;for(i=0,n=t.length;i<n;i++)for(f.push(t[i].outer),r=0,s=t[i].holes.length;r<
s;r++)f.push(t[i].holes[r]);return f},e.JS.PolyTreeToExPolygons=function(t){var i=new e.ExPolygons,r,n,s,f;for(n=0,s=t.Childs(),f=s.length;n<f;n++)r=s[n],e.JS.AddOuterPolyNodeToExPolygons(r,i);return i}})()});var Ze=lt((Xs,zt)=>{(function(){"use strict";function e(c,y){var p=c.x-y.x,m=c.y-y.y;return p*p+m*m}function o(c,y,p){var m=y.x,C=y.y,I=p.x-m,T=p.y-C;if(I!==0||T!==0){var A=((c.x-m)*I+(c.y-C)*T)/(I*I+
T*T);A>1?(m=p.x,C=p.y):A>0&&(m+=I*A,C+=T*A)}return I=c.x-m,T=c.y-C,I*I+T*T}function l(c,y){for(var p=c[0],m=[p],C,I=1,T=c.length;I<T;I++)C=c[I],e(C,p)>y&&(m.push(C),p=C);return p!==C&&m.push(C),m}function a(c,y,p,m,C){
for(var I=m,T,A=y+1;A<p;A++){var E=o(c[A],c[y],c[p]);E>I&&(T=A,I=E)}I>m&&(T-y>1&&a(c,y,T,m,C),C.push(c[T]),p-T>1&&a(c,T,p,m,C))}function u(c,y){var p=c.length-1,m=[c[0]];return a(c,0,p,y,m),m.push(c[p]),
m}function d(c,y,p){if(c.length<=2)return c;var m=y!==void 0?y*y:1;return c=p?c:l(c,m),c=u(c,m),c}typeof define=="function"&&define.amd?define(function(){return d}):typeof zt<"u"?(zt.exports=d,zt.exports.
default=d):typeof self<"u"?self.simplify=d:window.simplify=d})()});var Je=lt((As,Ue)=>{"use strict";var Gt={a:7,c:6,h:1,l:2,m:2,r:4,q:4,s:4,t:2,v:1,z:0},On=[5760,6158,8192,8193,8194,8195,8196,8197,8198,8199,8200,8201,8202,8239,8287,12288,65279];function gn(e){return e===
10||e===13||e===8232||e===8233||e===32||e===9||e===11||e===12||e===160||e>=5760&&On.indexOf(e)>=0}function Yn(e){switch(e|32){case 109:case 122:case 108:case 104:case 118:case 99:case 115:case 113:case 116:case 97:case 114:
return!0}return!1}function Mn(e){return(e|32)===97}function Xt(e){return e>=48&&e<=57}function Dn(e){return e>=48&&e<=57||e===43||e===45||e===46}function bn(e){this.index=0,this.path=e,this.max=e.length,
this.result=[],this.param=0,this.err="",this.segmentStart=0,this.data=[]}function Vt(e){for(;e.index<e.max&&gn(e.path.charCodeAt(e.index));)e.index++}function Bn(e){var o=e.path.charCodeAt(e.index);if(o===
48){e.param=0,e.index++;return}if(o===49){e.param=1,e.index++;return}e.err="SvgPath: arc flag can be 0 or 1 only (at pos "+e.index+")"}function Fn(e){var o=e.index,l=o,a=e.max,u=!1,d=!1,c=!1,y=!1,p;if(l>=
a){e.err="SvgPath: missed param (at pos "+l+")";return}if(p=e.path.charCodeAt(l),(p===43||p===45)&&(l++,p=l<a?e.path.charCodeAt(l):0),!Xt(p)&&p!==46){e.err="SvgPath: param should start with 0..9 or `.\
` (at pos "+l+")";return}if(p!==46){if(u=p===48,l++,p=l<a?e.path.charCodeAt(l):0,u&&l<a&&p&&Xt(p)){e.err="SvgPath: numbers started with `0` such as `09` are illegal (at pos "+o+")";return}for(;l<a&&Xt(
e.path.charCodeAt(l));)l++,d=!0;p=l<a?e.path.charCodeAt(l):0}if(p===46){for(y=!0,l++;Xt(e.path.charCodeAt(l));)l++,c=!0;p=l<a?e.path.charCodeAt(l):0}if(p===101||p===69){if(y&&!d&&!c){e.err="SvgPath: i\
nvalid float exponent (at pos "+l+")";return}if(l++,p=l<a?e.path.charCodeAt(l):0,(p===43||p===45)&&l++,l<a&&Xt(e.path.charCodeAt(l)))for(;l<a&&Xt(e.path.charCodeAt(l));)l++;else{e.err="SvgPath: invali\
d float exponent (at pos "+l+")";return}}e.index=l,e.param=parseFloat(e.path.slice(o,l))+0}function fe(e){var o,l;o=e.path[e.segmentStart],l=o.toLowerCase();var a=e.data;if(l==="m"&&a.length>2&&(e.result.
push([o,a[0],a[1]]),a=a.slice(2),l="l",o=o==="m"?"l":"L"),l==="r")e.result.push([o].concat(a));else for(;a.length>=Gt[l]&&(e.result.push([o].concat(a.splice(0,Gt[l]))),!!Gt[l]););}function Rn(e){var o=e.
max,l,a,u,d,c;if(e.segmentStart=e.index,l=e.path.charCodeAt(e.index),a=Mn(l),!Yn(l)){e.err="SvgPath: bad command "+e.path[e.index]+" (at pos "+e.index+")";return}if(d=Gt[e.path[e.index].toLowerCase()],
e.index++,Vt(e),e.data=[],!d){fe(e);return}for(u=!1;;){for(c=d;c>0;c--){if(a&&(c===3||c===4)?Bn(e):Fn(e),e.err.length){fe(e);return}e.data.push(e.param),Vt(e),u=!1,e.index<o&&e.path.charCodeAt(e.index)===
44&&(e.index++,Vt(e),u=!0)}if(!u&&(e.index>=e.max||!Dn(e.path.charCodeAt(e.index))))break}fe(e)}Ue.exports=function(o){var l=new bn(o),a=l.max;for(Vt(l);l.index<a&&!l.err.length;)Rn(l);return l.result.
length&&("mM".indexOf(l.result[0][0])<0?(l.err="SvgPath: string should start with `M` or `m`",l.result=[]):l.result[0][0]="M"),{err:l.err,segments:l.result}}});var ae=lt((Ns,He)=>{"use strict";function Wn(e,o){return[e[0]*o[0]+e[2]*o[1],e[1]*o[0]+e[3]*o[1],e[0]*o[2]+e[2]*o[3],e[1]*o[2]+e[3]*o[3],e[0]*o[4]+e[2]*o[5]+e[4],e[1]*o[4]+e[3]*o[5]+e[5]]}function nt(){
if(!(this instanceof nt))return new nt;this.queue=[],this.cache=null}nt.prototype.matrix=function(e){return e[0]===1&&e[1]===0&&e[2]===0&&e[3]===1&&e[4]===0&&e[5]===0?this:(this.cache=null,this.queue.
push(e),this)};nt.prototype.translate=function(e,o){return(e!==0||o!==0)&&(this.cache=null,this.queue.push([1,0,0,1,e,o])),this};nt.prototype.scale=function(e,o){return(e!==1||o!==1)&&(this.cache=null,
this.queue.push([e,0,0,o,0,0])),this};nt.prototype.rotate=function(e,o,l){var a,u,d;return e!==0&&(this.translate(o,l),a=e*Math.PI/180,u=Math.cos(a),d=Math.sin(a),this.queue.push([u,d,-d,u,0,0]),this.
cache=null,this.translate(-o,-l)),this};nt.prototype.skewX=function(e){return e!==0&&(this.cache=null,this.queue.push([1,0,Math.tan(e*Math.PI/180),1,0,0])),this};nt.prototype.skewY=function(e){return e!==
0&&(this.cache=null,this.queue.push([1,Math.tan(e*Math.PI/180),0,1,0,0])),this};nt.prototype.toArray=function(){if(this.cache)return this.cache;if(!this.queue.length)return this.cache=[1,0,0,1,0,0],this.
cache;if(this.cache=this.queue[0],this.queue.length===1)return this.cache;for(var e=1;e<this.queue.length;e++)this.cache=Wn(this.cache,this.queue[e]);return this.cache};nt.prototype.calc=function(e,o,l){
var a;return this.queue.length?(this.cache||(this.cache=this.toArray()),a=this.cache,[e*a[0]+o*a[2]+(l?0:a[4]),e*a[1]+o*a[3]+(l?0:a[5])]):[e,o]};He.exports=nt});var Ge=lt((Es,ze)=>{"use strict";var qn=ae(),kn={matrix:!0,scale:!0,rotate:!0,translate:!0,skewX:!0,skewY:!0},Zn=/\s*(matrix|translate|scale|rotate|skewX|skewY)\s*\(\s*(.+?)\s*\)[\s,]*/,Un=/[\s,]+/;ze.
exports=function(o){var l=new qn,a,u;return o.split(Zn).forEach(function(d){if(d.length){if(typeof kn[d]<"u"){a=d;return}switch(u=d.split(Un).map(function(c){return+c||0}),a){case"matrix":u.length===6&&
l.matrix(u);return;case"scale":u.length===1?l.scale(u[0],u[0]):u.length===2&&l.scale(u[0],u[1]);return;case"rotate":u.length===1?l.rotate(u[0],0,0):u.length===3&&l.rotate(u[0],u[1],u[2]);return;case"t\
ranslate":u.length===1?l.translate(u[0],0):u.length===2&&l.translate(u[0],u[1]);return;case"skewX":u.length===1&&l.skewX(u[0]);return;case"skewY":u.length===1&&l.skewY(u[0]);return}}}),l}});var $e=lt((Ss,je)=>{"use strict";var Yt=Math.PI*2,Jn=Math.pow(Math.sin(Math.PI/2e6),2);function Ve(e,o,l,a){var u=e*a-o*l<0?-1:1,d=e*l+o*a;return d>1&&(d=1),d<-1&&(d=-1),u*Math.acos(d)}function Hn(e,o,l,a,u,d,c,y,p,m){
var C=m*(e-l)/2+p*(o-a)/2,I=-p*(e-l)/2+m*(o-a)/2,T=c*c,A=y*y,E=C*C,X=I*I,S=T*A-T*X-A*E;S<0&&(S=0),S/=T*X+A*E,S=Math.sqrt(S)*(u===d?-1:1);var O=S*c/y*I,M=S*-y/c*C,R=m*O-p*M+(e+l)/2,H=p*O+m*M+(o+a)/2,q=(C-
O)/c,N=(I-M)/y,W=(-C-O)/c,J=(-I-M)/y,z=Ve(1,0,q,N),Y=Ve(q,N,W,J);return d===0&&Y>0&&(Y-=Yt),d===1&&Y<0&&(Y+=Yt),[R,H,z,Y]}function zn(e,o){var l=1.3333333333333333*Math.tan(o/4),a=Math.cos(e),u=Math.sin(
e),d=Math.cos(e+o),c=Math.sin(e+o);return[a,u,a-u*l,u+a*l,d+c*l,c-d*l,d,c]}je.exports=function(o,l,a,u,d,c,y,p,m){var C=Math.sin(m*Yt/360),I=Math.cos(m*Yt/360),T=I*(o-a)/2+C*(l-u)/2,A=-C*(o-a)/2+I*(l-
u)/2;if(T===0&&A===0)return[];if(y===0||p===0)return[];y=Math.abs(y),p=Math.abs(p);var E=T*T/(y*y)+A*A/(p*p);if(E>1&&(y*=Math.sqrt(E),p*=Math.sqrt(E)),!d&&E<Jn)return[];var X=Hn(o,l,a,u,d,c,y,p,C,I),S=[],
O=X[2],M=X[3],R=Math.max(Math.ceil(Math.abs(M)/(Yt/4)),1);M/=R;for(var H=0;H<R;H++)S.push(zn(O,M)),O+=M;var q=S[S.length-1];return S.map(function(N){for(var W=0;W<N.length;W+=2){var J=N[W+0],z=N[W+1];
J*=y,z*=p;var Y=I*J-C*z,Z=C*J+I*z;N[W+0]=Y+X[0],N[W+1]=Z+X[1]}return N===q&&(N[6]=a,N[7]=u),N})}});var ti=lt((Os,Qe)=>{"use strict";var Mt=1e-10,Ke=Math.PI/180;function Dt(e,o,l){if(!(this instanceof Dt))return new Dt(e,o,l);this.rx=e,this.ry=o,this.ax=l}Dt.prototype.transform=function(e){var o=Math.
cos(this.ax*Ke),l=Math.sin(this.ax*Ke),a=[this.rx*(e[0]*o+e[2]*l),this.rx*(e[1]*o+e[3]*l),this.ry*(-e[0]*l+e[2]*o),this.ry*(-e[1]*l+e[3]*o)],u=a[0]*a[0]+a[2]*a[2],d=a[1]*a[1]+a[3]*a[3],c=((a[0]-a[3])*
(a[0]-a[3])+(a[2]+a[1])*(a[2]+a[1]))*((a[0]+a[3])*(a[0]+a[3])+(a[2]-a[1])*(a[2]-a[1])),y=(u+d)/2;if(c<Mt*y)return this.rx=this.ry=Math.sqrt(y),this.ax=0,this;var p=a[0]*a[1]+a[2]*a[3];c=Math.sqrt(c);var m=y+
c/2,C=y-c/2;return this.ax=Math.abs(p)<Mt&&Math.abs(m-d)<Mt?90:Math.atan(Math.abs(p)>Math.abs(m-d)?(m-u)/p:p/(m-d))*180/Math.PI,this.ax>=0?(this.rx=Math.sqrt(m),this.ry=Math.sqrt(C)):(this.ax+=90,this.
rx=Math.sqrt(C),this.ry=Math.sqrt(m)),this};Dt.prototype.isDegenerate=function(){return this.rx<Mt*this.ry||this.ry<Mt*this.rx};Qe.exports=Dt});var ii=lt((gs,ei)=>{"use strict";var Gn=Je(),Vn=Ge(),ht=ae(),jn=$e(),$n=ti();function j(e){if(!(this instanceof j))return new j(e);var o=Gn(e);this.segments=o.segments,this.err=o.err,this.__stack=[]}j.
from=function(e){if(typeof e=="string")return new j(e);if(e instanceof j){var o=new j("");return o.err=e.err,o.segments=e.segments.map(function(l){return l.slice()}),o.__stack=e.__stack.map(function(l){
return ht().matrix(l.toArray())}),o}throw new Error("SvgPath.from: invalid param type "+e)};j.prototype.__matrix=function(e){var o=this,l;e.queue.length&&this.iterate(function(a,u,d,c){var y,p,m,C;switch(a[0]){case"\
v":y=e.calc(0,a[1],!0),p=y[0]===0?["v",y[1]]:["l",y[0],y[1]];break;case"V":y=e.calc(d,a[1],!1),p=y[0]===e.calc(d,c,!1)[0]?["V",y[1]]:["L",y[0],y[1]];break;case"h":y=e.calc(a[1],0,!0),p=y[1]===0?["h",y[0]]:
["l",y[0],y[1]];break;case"H":y=e.calc(a[1],c,!1),p=y[1]===e.calc(d,c,!1)[1]?["H",y[0]]:["L",y[0],y[1]];break;case"a":case"A":var I=e.toArray(),T=$n(a[1],a[2],a[3]).transform(I);if(I[0]*I[3]-I[1]*I[2]<
0&&(a[5]=a[5]?"0":"1"),y=e.calc(a[6],a[7],a[0]==="a"),a[0]==="A"&&a[6]===d&&a[7]===c||a[0]==="a"&&a[6]===0&&a[7]===0){p=[a[0]==="a"?"l":"L",y[0],y[1]];break}T.isDegenerate()?p=[a[0]==="a"?"l":"L",y[0],
y[1]]:p=[a[0],T.rx,T.ry,T.ax,a[4],a[5],y[0],y[1]];break;case"m":C=u>0,y=e.calc(a[1],a[2],C),p=["m",y[0],y[1]];break;default:for(m=a[0],p=[m],C=m.toLowerCase()===m,l=1;l<a.length;l+=2)y=e.calc(a[l],a[l+
1],C),p.push(y[0],y[1])}o.segments[u]=p},!0)};j.prototype.__evaluateStack=function(){var e,o;if(this.__stack.length){if(this.__stack.length===1){this.__matrix(this.__stack[0]),this.__stack=[];return}for(e=
ht(),o=this.__stack.length;--o>=0;)e.matrix(this.__stack[o].toArray());this.__matrix(e),this.__stack=[]}};j.prototype.toString=function(){var e="",o="",l=!1;this.__evaluateStack();for(var a=0,u=this.segments.
length;a<u;a++){var d=this.segments[a],c=d[0];c!==o||c==="m"||c==="M"?(c==="m"&&o==="z"&&(e+=" "),e+=c,l=!1):l=!0;for(var y=1;y<d.length;y++){var p=d[y];y===1?l&&p>=0&&(e+=" "):p>=0&&(e+=" "),e+=p}o=c}
return e};j.prototype.translate=function(e,o){return this.__stack.push(ht().translate(e,o||0)),this};j.prototype.scale=function(e,o){return this.__stack.push(ht().scale(e,!o&&o!==0?e:o)),this};j.prototype.
rotate=function(e,o,l){return this.__stack.push(ht().rotate(e,o||0,l||0)),this};j.prototype.skewX=function(e){return this.__stack.push(ht().skewX(e)),this};j.prototype.skewY=function(e){return this.__stack.
push(ht().skewY(e)),this};j.prototype.matrix=function(e){return this.__stack.push(ht().matrix(e)),this};j.prototype.transform=function(e){return e.trim()?(this.__stack.push(Vn(e)),this):this};j.prototype.
round=function(e){var o=0,l=0,a=0,u=0,d;return e=e||0,this.__evaluateStack(),this.segments.forEach(function(c){var y=c[0].toLowerCase()===c[0];switch(c[0]){case"H":case"h":y&&(c[1]+=a),a=c[1]-c[1].toFixed(
e),c[1]=+c[1].toFixed(e);return;case"V":case"v":y&&(c[1]+=u),u=c[1]-c[1].toFixed(e),c[1]=+c[1].toFixed(e);return;case"Z":case"z":a=o,u=l;return;case"M":case"m":y&&(c[1]+=a,c[2]+=u),a=c[1]-c[1].toFixed(
e),u=c[2]-c[2].toFixed(e),o=a,l=u,c[1]=+c[1].toFixed(e),c[2]=+c[2].toFixed(e);return;case"A":case"a":y&&(c[6]+=a,c[7]+=u),a=c[6]-c[6].toFixed(e),u=c[7]-c[7].toFixed(e),c[1]=+c[1].toFixed(e),c[2]=+c[2].
toFixed(e),c[3]=+c[3].toFixed(e+2),c[6]=+c[6].toFixed(e),c[7]=+c[7].toFixed(e);return;default:d=c.length,y&&(c[d-2]+=a,c[d-1]+=u),a=c[d-2]-c[d-2].toFixed(e),u=c[d-1]-c[d-1].toFixed(e),c.forEach(function(p,m){
m&&(c[m]=+c[m].toFixed(e))});return}}),this};j.prototype.iterate=function(e,o){var l=this.segments,a={},u=!1,d=0,c=0,y=0,p=0,m,C,I;if(o||this.__evaluateStack(),l.forEach(function(T,A){var E=e(T,A,d,c);
Array.isArray(E)&&(a[A]=E,u=!0);var X=T[0]===T[0].toLowerCase();switch(T[0]){case"m":case"M":d=T[1]+(X?d:0),c=T[2]+(X?c:0),y=d,p=c;return;case"h":case"H":d=T[1]+(X?d:0);return;case"v":case"V":c=T[1]+(X?
c:0);return;case"z":case"Z":d=y,c=p;return;default:d=T[T.length-2]+(X?d:0),c=T[T.length-1]+(X?c:0)}}),!u)return this;for(I=[],m=0;m<l.length;m++)if(typeof a[m]<"u")for(C=0;C<a[m].length;C++)I.push(a[m][C]);else
I.push(l[m]);return this.segments=I,this};j.prototype.abs=function(){return this.iterate(function(e,o,l,a){var u=e[0],d=u.toUpperCase(),c;if(u!==d)switch(e[0]=d,u){case"v":e[1]+=a;return;case"a":e[6]+=
l,e[7]+=a;return;default:for(c=1;c<e.length;c++)e[c]+=c%2?l:a}},!0),this};j.prototype.rel=function(){return this.iterate(function(e,o,l,a){var u=e[0],d=u.toLowerCase(),c;if(u!==d&&!(o===0&&u==="M"))switch(e[0]=
d,u){case"V":e[1]-=a;return;case"A":e[6]-=l,e[7]-=a;return;default:for(c=1;c<e.length;c++)e[c]-=c%2?l:a}},!0),this};j.prototype.unarc=function(){var e=this.segments;return this.iterate(function(o,l,a,u){
var d,c,y,p=[],m=o[0],C;return m!=="A"&&m!=="a"?null:(m==="a"?(c=a+o[6],y=u+o[7]):(c=o[6],y=o[7]),d=jn(a,u,c,y,o[4],o[5],o[1],o[2],o[3]),d.length===0?[[o[0]==="a"?"l":"L",o[6],o[7]]]:(d.forEach(function(I){
p.push(["C",I[2],I[3],I[4],I[5],I[6],I[7]])}),l+1<e.length&&(C=e[l+1],C[0]==="S"?e[l+1]=["C",c,y,C[1],C[2],C[3],C[4]]:C[0]==="s"&&(e[l+1]=["c",0,0,C[1],C[2],C[3],C[4]])),p))}),this};j.prototype.unshort=
function(){var e=this.segments,o,l,a,u,d;return this.iterate(function(c,y,p,m){var C=c[0],I=C.toUpperCase(),T;y&&(I==="T"?(T=C==="t",a=e[y-1],a[0]==="Q"?(o=a[1]-p,l=a[2]-m):a[0]==="q"?(o=a[1]-a[3],l=a[2]-
a[4]):(o=0,l=0),u=-o,d=-l,T||(u+=p,d+=m),e[y]=[T?"q":"Q",u,d,c[1],c[2]]):I==="S"&&(T=C==="s",a=e[y-1],a[0]==="C"?(o=a[3]-p,l=a[4]-m):a[0]==="c"?(o=a[3]-a[5],l=a[4]-a[6]):(o=0,l=0),u=-o,d=-l,T||(u+=p,d+=
m),e[y]=[T?"c":"C",u,d,c[1],c[2],c[3],c[4]]))}),this};ei.exports=j});var ni=lt((Ys,ri)=>{"use strict";ri.exports=ii()});var Kn=Wt(Ne(),1),Qn=Wt(Ee(),1);function Zt(e,o){return e==null||o==null?NaN:e<o?-1:e>o?1:e>=o?0:NaN}function Ur(e,o){return e==null||o==null?NaN:o<e?-1:o>e?1:o>=e?0:NaN}function Se(e){let o,l,a;e.length!==2?(o=Zt,l=(y,p)=>Zt(e(y),p),
a=(y,p)=>e(y)-p):(o=e===Zt||e===Ur?e:Jr,l=e,a=e);function u(y,p,m=0,C=y.length){if(m<C){if(o(p,p)!==0)return C;do{let I=m+C>>>1;l(y[I],p)<0?m=I+1:C=I}while(m<C)}return m}function d(y,p,m=0,C=y.length){
if(m<C){if(o(p,p)!==0)return C;do{let I=m+C>>>1;l(y[I],p)<=0?m=I+1:C=I}while(m<C)}return m}function c(y,p,m=0,C=y.length){let I=u(y,p,m,C-1);return I>m&&a(y[I-1],p)>-a(y[I],p)?I-1:I}return{left:u,center:c,
right:d}}function Jr(){return 0}function Hr(e){return e===null?NaN:+e}var Oe=Se(Zt),ms=Oe.right,vs=Oe.left,Ps=Se(Hr).center;var zr=ge(Ye),ys=ge(Gr);function ge(e){return function(o,l,a=l){if(!((l=+l)>=0))throw new RangeError("invalid rx");if(!((a=+a)>=0))throw new RangeError("invalid ry");let{data:u,width:d,height:c}=o;if(!((d=
Math.floor(d))>=0))throw new RangeError("invalid width");if(!((c=Math.floor(c!==void 0?c:u.length/d))>=0))throw new RangeError("invalid height");if(!d||!c||!l&&!a)return o;let y=l&&e(l),p=a&&e(a),m=u.
slice();return y&&p?(wt(y,m,u,d,c),wt(y,u,m,d,c),wt(y,m,u,d,c),Lt(p,u,m,d,c),Lt(p,m,u,d,c),Lt(p,u,m,d,c)):y?(wt(y,u,m,d,c),wt(y,m,u,d,c),wt(y,u,m,d,c)):p&&(Lt(p,u,m,d,c),Lt(p,m,u,d,c),Lt(p,u,m,d,c)),o}}
function wt(e,o,l,a,u){for(let d=0,c=a*u;d<c;)e(o,l,d,d+=a,1)}function Lt(e,o,l,a,u){for(let d=0,c=a*u;d<a;++d)e(o,l,d,d+c,a)}function Gr(e){let o=Ye(e);return(l,a,u,d,c)=>{u<<=2,d<<=2,c<<=2,o(l,a,u+0,
d+0,c),o(l,a,u+1,d+1,c),o(l,a,u+2,d+2,c),o(l,a,u+3,d+3,c)}}function Ye(e){let o=Math.floor(e);if(o===e)return Vr(e);let l=e-o,a=2*e+1;return(u,d,c,y,p)=>{if(!((y-=p)>=c))return;let m=o*d[c],C=p*o,I=C+
p;for(let T=c,A=c+C;T<A;T+=p)m+=d[Math.min(y,T)];for(let T=c,A=y;T<=A;T+=p)m+=d[Math.min(y,T+C)],u[T]=(m+l*(d[Math.max(c,T-I)]+d[Math.min(y,T+I)]))/a,m-=d[Math.max(c,T-C)]}}function Vr(e){let o=2*e+1;
return(l,a,u,d,c)=>{if(!((d-=c)>=u))return;let y=e*a[u],p=c*e;for(let m=u,C=u+p;m<C;m+=c)y+=a[Math.min(d,m)];for(let m=u,C=d;m<=C;m+=c)y+=a[Math.min(d,m+p)],l[m]=y/o,y-=a[Math.max(u,m-p)]}}function jr(e,o){
let l=0;if(o===void 0)for(let a of e)a!=null&&(a=+a)>=a&&++l;else{let a=-1;for(let u of e)(u=o(u,++a,e))!=null&&(u=+u)>=u&&++l}return l}function Me(e,o){let l,a;if(o===void 0)for(let u of e)u!=null&&(l===void 0?u>=u&&(l=a=u):(l>u&&(l=u),a<u&&(a=u)));else{let u=-1;for(let d of e)(d=o(d,++u,e))!=null&&(l===void 0?d>=d&&(l=a=d):(l>d&&(l=
d),a<d&&(a=d)))}return[l,a]}var $r=Array.prototype,xs=$r.slice;var Kr=Math.sqrt(50),Qr=Math.sqrt(10),tn=Math.sqrt(2);function Ut(e,o,l){let a=(o-e)/Math.max(0,l),u=Math.floor(Math.log10(a)),d=a/Math.pow(10,u),c=d>=Kr?10:d>=Qr?5:d>=tn?2:1,y,p,m;return u<0?(m=Math.
pow(10,-u)/c,y=Math.round(e*m),p=Math.round(o*m),y/m<e&&++y,p/m>o&&--p,m=-m):(m=Math.pow(10,u)*c,y=Math.round(e/m),p=Math.round(o/m),y*m<e&&++y,p*m>o&&--p),p<y&&.5<=l&&l<2?Ut(e,o,l*2):[y,p,m]}function De(e,o,l){
if(o=+o,e=+e,l=+l,!(l>0))return[];if(e===o)return[e];let a=o<e,[u,d,c]=a?Ut(o,e,l):Ut(e,o,l);if(!(d>=u))return[];let y=d-u+1,p=new Array(y);if(a)if(c<0)for(let m=0;m<y;++m)p[m]=(d-m)/-c;else for(let m=0;m<
y;++m)p[m]=(d-m)*c;else if(c<0)for(let m=0;m<y;++m)p[m]=(u+m)/-c;else for(let m=0;m<y;++m)p[m]=(u+m)*c;return p}function en(e,o,l){return o=+o,e=+e,l=+l,Ut(e,o,l)[2]}function be(e,o,l){let a;for(;;){let u=en(e,o,l);if(u===a||u===0||!isFinite(u))return[e,o];if(u>0){let d=Math.ceil(e/u),c=Math.floor(o/u);e=(d-(d*u>e))*u,o=(c+(c*u<o))*u}else if(u<0){let d=-u,c=Math.ceil(
e*d),y=Math.floor(o*d);e=(c-(c/d>e))/d,o=(y+(y/d<o))/d}a=u}}function Be(e){return Math.max(1,Math.ceil(Math.log(jr(e))/Math.LN2)+1)}var Cs=rn(Math.random);function rn(e){return function(l,a=0,u=l.length){let d=u-(a=+a);for(;d;){let c=e()*d--|0,y=l[d+a];l[d+a]=l[c+a],l[c+a]=y}return l}}var nn=Array.prototype,sn=nn.slice;function on(e,o){return e-o}function ln(e){for(var o=0,l=e.length,a=e[l-1][1]*e[0][0]-e[l-1][0]*e[0][1];++o<l;)a+=e[o-1][1]*e[o][0]-e[o-1][0]*e[o][1];return a}var Fe=e=>()=>e;
function fn(e,o){for(var l=-1,a=o.length,u;++l<a;)if(u=an(e,o[l]))return u;return 0}function an(e,o){for(var l=o[0],a=o[1],u=-1,d=0,c=e.length,y=c-1;d<c;y=d++){var p=e[d],m=p[0],C=p[1],I=e[y],T=I[0],A=I[1];
if(un(p,I,o))return 0;C>a!=A>a&&l<(T-m)*(a-C)/(A-C)+m&&(u=-u)}return u}function un(e,o,l){var a;return hn(e,o,l)&&pn(e[a=+(e[0]===o[0])],l[a],o[a])}function hn(e,o,l){return(o[0]-e[0])*(l[1]-e[1])===(l[0]-
e[0])*(o[1]-e[1])}function pn(e,o,l){return e<=o&&o<=l||l<=o&&o<=e}function cn(){}var ut=[[],[[[1,1.5],[.5,1]]],[[[1.5,1],[1,1.5]]],[[[1.5,1],[.5,1]]],[[[1,.5],[1.5,1]]],[[[1,1.5],[.5,1]],[[1,.5],[1.5,
1]]],[[[1,.5],[1,1.5]]],[[[1,.5],[.5,1]]],[[[.5,1],[1,.5]]],[[[1,1.5],[1,.5]]],[[[.5,1],[1,.5]],[[1.5,1],[1,1.5]]],[[[1.5,1],[1,.5]]],[[[.5,1],[1.5,1]]],[[[1,1.5],[1.5,1]]],[[[.5,1],[1,1.5]]],[]];function dn(){
var e=1,o=1,l=Be,a=p;function u(m){var C=l(m);if(Array.isArray(C))C=C.slice().sort(on);else{let I=Me(m,mn);for(C=De(...be(I[0],I[1],C),C);C[C.length-1]>=I[1];)C.pop();for(;C[1]<I[0];)C.shift()}return C.
map(I=>d(m,I))}function d(m,C){let I=C==null?NaN:+C;if(isNaN(I))throw new Error(`invalid value: ${C}`);var T=[],A=[];return c(m,I,function(E){a(E,m,I),ln(E)>0?T.push([E]):A.push(E)}),A.forEach(function(E){
for(var X=0,S=T.length,O;X<S;++X)if(fn((O=T[X])[0],E)!==-1){O.push(E);return}}),{type:"MultiPolygon",value:C,coordinates:T}}function c(m,C,I){var T=new Array,A=new Array,E,X,S,O,M,R;for(E=X=-1,O=dt(m[0],
C),ut[O<<1].forEach(H);++E<e-1;)S=O,O=dt(m[E+1],C),ut[S|O<<1].forEach(H);for(ut[O<<0].forEach(H);++X<o-1;){for(E=-1,O=dt(m[X*e+e],C),M=dt(m[X*e],C),ut[O<<1|M<<2].forEach(H);++E<e-1;)S=O,O=dt(m[X*e+e+E+
1],C),R=M,M=dt(m[X*e+E+1],C),ut[S|O<<1|M<<2|R<<3].forEach(H);ut[O|M<<3].forEach(H)}for(E=-1,M=m[X*e]>=C,ut[M<<2].forEach(H);++E<e-1;)R=M,M=dt(m[X*e+E+1],C),ut[M<<2|R<<3].forEach(H);ut[M<<3].forEach(H);
function H(q){var N=[q[0][0]+E,q[0][1]+X],W=[q[1][0]+E,q[1][1]+X],J=y(N),z=y(W),Y,Z;(Y=A[J])?(Z=T[z])?(delete A[Y.end],delete T[Z.start],Y===Z?(Y.ring.push(W),I(Y.ring)):T[Y.start]=A[Z.end]={start:Y.start,
end:Z.end,ring:Y.ring.concat(Z.ring)}):(delete A[Y.end],Y.ring.push(W),A[Y.end=z]=Y):(Y=T[z])?(Z=A[J])?(delete T[Y.start],delete A[Z.end],Y===Z?(Y.ring.push(W),I(Y.ring)):T[Z.start]=A[Y.end]={start:Z.
start,end:Y.end,ring:Z.ring.concat(Y.ring)}):(delete T[Y.start],Y.ring.unshift(N),T[Y.start=J]=Y):T[J]=A[z]={start:J,end:z,ring:[N,W]}}}function y(m){return m[0]*2+m[1]*(e+1)*4}function p(m,C,I){m.forEach(
function(T){var A=T[0],E=T[1],X=A|0,S=E|0,O=ne(C[S*e+X]);A>0&&A<e&&X===A&&(T[0]=Re(A,ne(C[S*e+X-1]),O,I)),E>0&&E<o&&S===E&&(T[1]=Re(E,ne(C[(S-1)*e+X]),O,I))})}return u.contour=d,u.size=function(m){if(!arguments.
length)return[e,o];var C=Math.floor(m[0]),I=Math.floor(m[1]);if(!(C>=0&&I>=0))throw new Error("invalid size");return e=C,o=I,u},u.thresholds=function(m){return arguments.length?(l=typeof m=="function"?
m:Array.isArray(m)?Fe(sn.call(m)):Fe(m),u):l},u.smooth=function(m){return arguments.length?(a=m?p:cn,u):a===p},u}function mn(e){return isFinite(e)?e:NaN}function dt(e,o){return e==null?!1:+e>=o}function ne(e){
return e==null||isNaN(e=+e)?-1/0:e}function Re(e,o,l,a){let u=a-o,d=l-o,c=isFinite(u)||isFinite(d)?u/d:Math.sign(u)/Math.sign(d);return isNaN(c)?e:e+c-.5}var vn=ArrayBuffer,$=Uint8Array,Jt=Uint16Array,Pn=Int16Array;var Ht=Int32Array,se=function(e,o,l){if($.prototype.slice)return $.prototype.slice.call(e,o,l);(o==null||o<0)&&(o=0),(l==null||l>e.length)&&(l=e.length);var a=new $(l-o);return a.set(e.subarray(o,l)),
a},Ot=function(e,o,l,a){if($.prototype.fill)return $.prototype.fill.call(e,o,l,a);for((l==null||l<0)&&(l=0),(a==null||a>e.length)&&(a=e.length);l<a;++l)e[l]=o;return e},yn=function(e,o,l,a){if($.prototype.
copyWithin)return $.prototype.copyWithin.call(e,o,l,a);for((l==null||l<0)&&(l=0),(a==null||a>e.length)&&(a=e.length);l<a;)e[o++]=e[l++]};var xn=["invalid zstd data","window size too large (>2046MB)","invalid block type","FSE accuracy too high","match distance too far back","unexpected EOF"],V=function(e,o,l){var a=new Error(o||xn[e]);if(a.
code=e,Error.captureStackTrace&&Error.captureStackTrace(a,V),!l)throw a;return a},We=function(e,o,l){for(var a=0,u=0;a<l;++a)u|=e[o++]<<(a<<3);return u},Cn=function(e,o){return(e[o]|e[o+1]<<8|e[o+2]<<
16|e[o+3]<<24)>>>0},In=function(e,o){var l=e[0]|e[1]<<8|e[2]<<16;if(l==3126568&&e[3]==253){var a=e[4],u=a>>5&1,d=a>>2&1,c=a&3,y=a>>6;a&8&&V(0);var p=6-u,m=c==3?4:c,C=We(e,p,m);p+=m;var I=y?1<<y:u,T=We(
e,p,I)+(y==1&&256),A=T;if(!u){var E=1<<10+(e[5]>>3);A=E+(E>>3)*(e[5]&7)}A>2145386496&&V(1);var X=new $((o==1?T||A:o?0:A)+12);return X[0]=1,X[4]=4,X[8]=8,{b:p+I,y:0,l:0,d:C,w:o&&o!=1?o:X.subarray(12),e:A,
o:new Ht(X.buffer,0,3),u:T,c:d,m:Math.min(131072,A)}}else if((l>>4|e[3]<<20)==25481893)return Cn(e,4)+8;V(0)},mt=function(e){for(var o=0;1<<o<=e;++o);return o-1},gt=function(e,o,l){var a=(o<<3)+4,u=(e[o]&
15)+5;u>l&&V(3);for(var d=1<<u,c=d,y=-1,p=-1,m=-1,C=d,I=new vn(512+(d<<2)),T=new Pn(I,0,256),A=new Jt(I,0,256),E=new Jt(I,512,d),X=512+(d<<1),S=new $(I,X,d),O=new $(I,X+d);y<255&&c>0;){var M=mt(c+1),R=a>>
3,H=(1<<M+1)-1,q=(e[R]|e[R+1]<<8|e[R+2]<<16)>>(a&7)&H,N=(1<<M)-1,W=H-c-1,J=q&N;if(J<W?(a+=M,q=J):(a+=M+1,q>N&&(q-=W)),T[++y]=--q,q==-1?(c+=q,S[--C]=y):c-=q,!q)do{var z=a>>3;p=(e[z]|e[z+1]<<8)>>(a&7)&3,
a+=2,y+=p}while(p==3)}(y>255||c)&&V(0);for(var Y=0,Z=(d>>1)+(d>>3)+3,rt=d-1,K=0;K<=y;++K){var k=T[K];if(k<1){A[K]=-k;continue}for(m=0;m<k;++m){S[Y]=K;do Y=Y+Z&rt;while(Y>=C)}}for(Y&&V(0),m=0;m<d;++m){
var D=A[S[m]]++,Q=O[m]=u-mt(D);E[m]=(D<<Q)-d}return[a+7>>3,{b:u,s:S,n:O,t:E}]},_n=function(e,o){var l=0,a=-1,u=new $(292),d=e[o],c=u.subarray(0,256),y=u.subarray(256,268),p=new Jt(u.buffer,268);if(d<128){
var m=gt(e,o+1,6),C=m[0],I=m[1];o+=d;var T=C<<3,A=e[o];A||V(0);for(var E=0,X=0,S=I.b,O=S,M=(++o<<3)-8+mt(A);M-=S,!(M<T);){var R=M>>3;if(E+=(e[R]|e[R+1]<<8)>>(M&7)&(1<<S)-1,c[++a]=I.s[E],M-=O,M<T)break;
R=M>>3,X+=(e[R]|e[R+1]<<8)>>(M&7)&(1<<O)-1,c[++a]=I.s[X],S=I.n[E],E=I.t[E],O=I.n[X],X=I.t[X]}++a>255&&V(0)}else{for(a=d-127;l<a;l+=2){var H=e[++o];c[l]=H>>4,c[l+1]=H&15}++o}var q=0;for(l=0;l<a;++l){var N=c[l];
N>11&&V(0),q+=N&&1<<N-1}var W=mt(q)+1,J=1<<W,z=J-q;for(z&z-1&&V(0),c[a++]=mt(z)+1,l=0;l<a;++l){var N=c[l];++y[c[l]=N&&W+1-N]}var Y=new $(J<<1),Z=Y.subarray(0,J),rt=Y.subarray(J);for(p[W]=0,l=W;l>0;--l){
var K=p[l];Ot(rt,l,K,p[l-1]=K+y[l]*(1<<W-l))}for(p[0]!=J&&V(0),l=0;l<a;++l){var k=c[l];if(k){var D=p[k];Ot(Z,l,D,p[k]=D+(1<<W-k))}}return[o,{n:rt,b:W,s:Z}]},Tn=gt(new $([81,16,99,140,49,198,24,99,12,33,
196,24,99,102,102,134,70,146,4]),0,6)[1],wn=gt(new $([33,20,196,24,99,140,33,132,16,66,8,33,132,16,66,8,33,68,68,68,68,68,68,68,68,36,9]),0,6)[1],Ln=gt(new $([32,132,16,66,102,70,68,68,68,68,36,73,2]),
0,5)[1],ke=function(e,o){for(var l=e.length,a=new Ht(l),u=0;u<l;++u)a[u]=o,o+=1<<e[u];return a},oe=new $(new Ht([0,0,0,0,16843009,50528770,134678020,202050057,269422093]).buffer,0,36),Xn=ke(oe,0),le=new $(
new Ht([0,0,0,0,0,0,0,0,16843009,50528770,117769220,185207048,252579084,16]).buffer,0,53),An=ke(le,3),St=function(e,o,l){var a=e.length,u=o.length,d=e[a-1],c=(1<<l.b)-1,y=-l.b;d||V(0);for(var p=0,m=l.
b,C=(a<<3)-8+mt(d)-m,I=-1;C>y&&I<u;){var T=C>>3,A=(e[T]|e[T+1]<<8|e[T+2]<<16)>>(C&7);p=(p<<m|A)&c,o[++I]=l.s[p],C-=m=l.n[p]}(C!=y||I+1!=u)&&V(0)},Nn=function(e,o,l){var a=6,u=o.length,d=u+3>>2,c=d<<1,
y=d+c;St(e.subarray(a,a+=e[0]|e[1]<<8),o.subarray(0,d),l),St(e.subarray(a,a+=e[2]|e[3]<<8),o.subarray(d,c),l),St(e.subarray(a,a+=e[4]|e[5]<<8),o.subarray(c,y),l),St(e.subarray(a),o.subarray(y),l)},En=function(e,o,l){
var a,u=o.b,d=e[u],c=d>>1&3;o.l=d&1;var y=d>>3|e[u+1]<<5|e[u+2]<<13,p=(u+=3)+y;if(c==1)return u>=e.length?void 0:(o.b=u+1,l?(Ot(l,e[u],o.y,o.y+=y),l):Ot(new $(y),e[u]));if(!(p>e.length)){if(c==0)return o.
b=p,l?(l.set(e.subarray(u,p),o.y),o.y+=y,l):se(e,u,p);if(c==2){var m=e[u],C=m&3,I=m>>2&3,T=m>>4,A=0,E=0;C<2?I&1?T|=e[++u]<<4|(I&2&&e[++u]<<12):T=m>>3:(E=I,I<2?(T|=(e[++u]&63)<<4,A=e[u]>>6|e[++u]<<2):I==
2?(T|=e[++u]<<4|(e[++u]&3)<<12,A=e[u]>>2|e[++u]<<6):(T|=e[++u]<<4|(e[++u]&63)<<12,A=e[u]>>6|e[++u]<<2|e[++u]<<10)),++u;var X=l?l.subarray(o.y,o.y+o.m):new $(o.m),S=X.length-T;if(C==0)X.set(e.subarray(
u,u+=T),S);else if(C==1)Ot(X,e[u++],S);else{var O=o.h;if(C==2){var M=_n(e,u);A+=u-(u=M[0]),o.h=O=M[1]}else O||V(0);(E?Nn:St)(e.subarray(u,u+=A),X.subarray(S),O)}var R=e[u++];if(R){R==255?R=(e[u++]|e[u++]<<
8)+32512:R>127&&(R=R-128<<8|e[u++]);var H=e[u++];H&3&&V(0);for(var q=[wn,Ln,Tn],N=2;N>-1;--N){var W=H>>(N<<1)+2&3;if(W==1){var J=new $([0,0,e[u++]]);q[N]={s:J.subarray(2,3),n:J.subarray(0,1),t:new Jt(
J.buffer,0,1),b:0}}else W==2?(a=gt(e,u,9-(N&1)),u=a[0],q[N]=a[1]):W==3&&(o.t||V(0),q[N]=o.t[N])}var z=o.t=q,Y=z[0],Z=z[1],rt=z[2],K=e[p-1];K||V(0);var k=(p<<3)-8+mt(K)-rt.b,D=k>>3,Q=0,vt=(e[D]|e[D+1]<<
8)>>(k&7)&(1<<rt.b)-1;D=(k-=Z.b)>>3;var Pt=(e[D]|e[D+1]<<8)>>(k&7)&(1<<Z.b)-1;D=(k-=Y.b)>>3;var yt=(e[D]|e[D+1]<<8)>>(k&7)&(1<<Y.b)-1;for(++R;--R;){var At=rt.s[vt],bt=rt.n[vt],Nt=Y.s[yt],Bt=Y.n[yt],st=Z.
s[Pt],Ft=Z.n[Pt];D=(k-=st)>>3;var Rt=1<<st,ft=Rt+((e[D]|e[D+1]<<8|e[D+2]<<16|e[D+3]<<24)>>>(k&7)&Rt-1);D=(k-=le[Nt])>>3;var pt=An[Nt]+((e[D]|e[D+1]<<8|e[D+2]<<16)>>(k&7)&(1<<le[Nt])-1);D=(k-=oe[At])>>
3;var xt=Xn[At]+((e[D]|e[D+1]<<8|e[D+2]<<16)>>(k&7)&(1<<oe[At])-1);if(D=(k-=bt)>>3,vt=rt.t[vt]+((e[D]|e[D+1]<<8)>>(k&7)&(1<<bt)-1),D=(k-=Bt)>>3,yt=Y.t[yt]+((e[D]|e[D+1]<<8)>>(k&7)&(1<<Bt)-1),D=(k-=Ft)>>
3,Pt=Z.t[Pt]+((e[D]|e[D+1]<<8)>>(k&7)&(1<<Ft)-1),ft>3)o.o[2]=o.o[1],o.o[1]=o.o[0],o.o[0]=ft-=3;else{var Ct=ft-(xt!=0);Ct?(ft=Ct==3?o.o[0]-1:o.o[Ct],Ct>1&&(o.o[2]=o.o[1]),o.o[1]=o.o[0],o.o[0]=ft):ft=o.
o[0]}for(var N=0;N<xt;++N)X[Q+N]=X[S+N];Q+=xt,S+=xt;var it=Q-ft;if(it<0){var ct=-it,jt=o.e+it;ct>pt&&(ct=pt);for(var N=0;N<ct;++N)X[Q+N]=o.w[jt+N];Q+=ct,pt-=ct,it=0}for(var N=0;N<pt;++N)X[Q+N]=X[it+N];
Q+=pt}if(Q!=S)for(;S<X.length;)X[Q++]=X[S++];else Q=X.length;l?o.y+=Q:X=se(X,0,Q)}else if(l){if(o.y+=T,S)for(var N=0;N<T;++N)X[N]=X[S+N]}else S&&(X=se(X,S));return o.b=p,X}V(2)}},qe=function(e,o){if(e.
length==1)return e[0];for(var l=new $(o),a=0,u=0;a<e.length;++a){var d=e[a];l.set(d,u),u+=d.length}return l};var Sn=(function(){function e(o){this.ondata=o,this.c=[],this.l=0,this.z=0}return e.prototype.push=function(o,l){if(typeof this.s=="number"){var a=Math.min(o.length,this.s);o=o.subarray(a),this.s-=a}var u=o.
length,d=u+this.l;if(!this.s){if(l){if(!d){this.ondata(new $(0),!0);return}d<5&&V(5)}else if(d<18){this.c.push(o),this.l=d;return}if(this.l&&(this.c.push(o),o=qe(this.c,d),this.c=[],this.l=0),typeof(this.
s=In(o))=="number")return this.push(o,l)}if(typeof this.s!="number"){if(d<(this.z||3)){l&&V(5),this.c.push(o),this.l=d;return}if(this.l&&(this.c.push(o),o=qe(this.c,d),this.c=[],this.l=0),!this.z&&d<(this.
z=o[this.s.b]&2?4:3+(o[this.s.b]>>3|o[this.s.b+1]<<5|o[this.s.b+2]<<13))){l&&V(5),this.c.push(o),this.l=d;return}else this.z=0;for(;;){var c=En(o,this.s);if(c)this.ondata(c,!1),yn(this.s.w,0,c.length),
this.s.w.set(c,this.s.w.length-c.length);else{l&&V(5);var y=o.subarray(this.s.b);this.s.b=0,this.c.push(y),this.l+=y.length;return}if(this.s.l){var p=o.subarray(this.s.b);this.s=this.s.c*4,this.push(p,
l);return}}}else l&&V(5)},e})();var ts=Wt(Ze(),1),es=Wt(ni(),1);var export_clipping=Qn.default;var export_parseXml=Kn.parseXml;var export_simplify=ts.default;var export_svgpath=es.default;export{Sn as Decompress,export_clipping as clipping,dn as contours,export_parseXml as parseXml,
export_simplify as simplify,export_svgpath as svgpath};
