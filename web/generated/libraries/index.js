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
/*! pako 3.0.3

(The MIT License)

Copyright (C) 2014-2017 by Vitaly Puzrin and Andrei Tuputcyn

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
var wl=Object.create;var fi=Object.defineProperty;var Cl=Object.getOwnPropertyDescriptor;var gl=Object.getOwnPropertyNames;var Il=Object.getPrototypeOf,bl=Object.prototype.hasOwnProperty;var ut=(t,l)=>()=>{try{return l||t((l={exports:{}}).exports,l),l.exports}catch(n){throw l=0,n}};var Tl=(t,l,n,a)=>{if(l&&typeof l=="object"||typeof l=="function")for(let f of gl(l))!bl.call(t,f)&&f!==n&&fi(t,f,{get:()=>l[f],enumerable:!(a=Cl(l,f))||a.enumerable});return t};var ie=(t,l,n)=>(n=t!=null?wl(Il(t)):{},Tl(l||!t||!t.__esModule?fi(n,"default",{value:t,enumerable:!0}):n,t));var gi=ut((Wo,Ci)=>{"use strict";var be=Object.defineProperty,El=Object.getOwnPropertyDescriptor,Al=Object.getOwnPropertyNames,Ll=Object.prototype.hasOwnProperty,Sl=(t,l)=>{for(var n in l)be(t,n,{get:l[n],
enumerable:!0})},Nl=(t,l,n,a)=>{if(l&&typeof l=="object"||typeof l=="function")for(let f of Al(l))!Ll.call(t,f)&&f!==n&&be(t,f,{get:()=>l[f],enumerable:!(a=El(l,f))||a.enumerable});return t},Ol=t=>Nl(
be({},"__esModule",{value:!0}),t),pi={};Sl(pi,{XmlCdata:()=>vi,XmlComment:()=>_i,XmlDeclaration:()=>mi,XmlDocument:()=>Pi,XmlDocumentType:()=>xi,XmlElement:()=>Ee,XmlError:()=>wi,XmlNode:()=>G,XmlProcessingInstruction:()=>Ie,
XmlText:()=>Te,parseXml:()=>Ul});Ci.exports=Ol(pi);var Ce="",Xl=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g,Yl=class{constructor(t){if(this.m=this.u(t,!0),this.d=0,this.length=t.length,this.n=this.m!==this.length,
this.h=t,this.n){let l=[];for(let n=0,a=0;a<this.m;++a)l[a]=n,n+=t.codePointAt(n)>65535?2:1;this.A=l}}get B(){return this.d>=this.m}u(t,l=this.n){return l?t.replace(Xl,"_").length:t.length}p(t=1){this.
d=Math.min(this.m,this.d+t)}f(t=this.d){var l;return this.n?(l=this.A[t])!=null?l:1/0:t}G(t=1){let l=this.j(t);return this.p(t),l}v(t){let l=this.f(),n=this.h.slice(l,l+t);return this.p(this.u(n)),n}w(t){
let{length:l,n,h:a}=this,f=this.f(),h=f;if(n)for(;h<l;){let c=a[h],_=c>="\uD800"&&c<="\uDBFF";if(_&&(c+=a[h+1]),!t(c))break;h+=_?2:1}else for(;h<l&&t(a[h]);)++h;return this.v(h-f)}b(t){let{length:l}=t,
n=this.f();return t===this.h.slice(n,n+l)?(this.p(l===1?1:this.u(t)),t):Ce}x(t){let l=this.h.slice(this.f()).search(t);return l>0?this.v(l):Ce}s(t){let l=this.f(),n=this.h.indexOf(t,l);return n>0?this.
v(n-l):Ce}j(t=1){let{d:l,h:n}=this;return this.n?n.slice(this.f(l),this.f(l+t)):n.slice(l,l+t)}k(t=0){this.d=t>=0?Math.min(this.m,t):Math.max(0,this.d+t)}},Dl=/["&<]/,Ml=/['&<]/,Bl=/\r\n|[\n\r\t]/g,kl=/<|&|]]>/,
Fl=Object.freeze(Object.assign(Object.create(null),{amp:"&",apos:"'",gt:">",lt:"<",quot:'"'}));function ge(t){let l=t.codePointAt(0);return l>=97&&l<=122||l>=65&&l<=90||l>=48&&l<=57||l===45||l===46||l===
183||l>=768&&l<=879||l===8255||l===8256||ci(t,l)}function ci(t,l=t.codePointAt(0)){return l>=97&&l<=122||l>=65&&l<=90||l===58||l===95||l>=192&&l<=214||l>=216&&l<=246||l>=248&&l<=767||l>=880&&l<=893||l>=
895&&l<=8191||l===8204||l===8205||l>=8304&&l<=8591||l>=11264&&l<=12271||l>=12289&&l<=55295||l>=63744&&l<=64975||l>=65008&&l<=65533||l>=65536&&l<=983039}function zl(t){return t==="#"||ge(t)}function Rl(t){
let l=t.codePointAt(0);return l===32||l===9||l===10||l===13}function hi(t){return t>=32&&t<=55295||t===10||t===9||t===13||t>=57344&&t<=65533||t>=65536&&t<=1114111}var vt=class di{constructor(){this.parent=
null,this.start=-1,this.end=-1}get document(){var l,n;return(n=(l=this.parent)==null?void 0:l.document)!=null?n:null}get isRootNode(){return this.parent!==null&&this.parent===this.document&&this.type===
di.TYPE_ELEMENT}get preserveWhitespace(){var l;return!!((l=this.parent)!=null&&l.preserveWhitespace)}get type(){return""}toJSON(){let l={type:this.type};return this.isRootNode&&(l.isRootNode=!0),this.
preserveWhitespace&&(l.preserveWhitespace=!0),this.start!==-1&&(l.start=this.start,l.end=this.end),l}};vt.TYPE_CDATA="cdata";vt.TYPE_COMMENT="comment";vt.TYPE_DOCUMENT="document";vt.TYPE_DOCUMENT_TYPE=
"doctype";vt.TYPE_ELEMENT="element";vt.TYPE_PROCESSING_INSTRUCTION="pi";vt.TYPE_TEXT="text";vt.TYPE_XML_DECLARATION="xmldecl";var G=vt,Te=class extends G{constructor(t=""){super(),this.text=t}get type(){
return G.TYPE_TEXT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{text:this.text})}},vi=class extends Te{get type(){return G.TYPE_CDATA}},_i=class extends G{constructor(t=""){super(),this.
content=t}get type(){return G.TYPE_COMMENT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{content:this.content})}},mi=class extends G{constructor(t,l,n){super(),this.version=t,this.encoding=
l??null,this.standalone=n??null}get type(){return G.TYPE_XML_DECLARATION}toJSON(){let t=G.prototype.toJSON.call(this);t.version=this.version;for(let l of["encoding","standalone"])this[l]!==null&&(t[l]=
this[l]);return t}},Ee=class yi extends G{constructor(l,n=Object.create(null),a=[]){super(),this.name=l,this.attributes=n,this.children=a}get isEmpty(){return this.children.length===0}get preserveWhitespace(){
let l=this;for(;l instanceof yi;){if("xml:space"in l.attributes)return l.attributes["xml:space"]==="preserve";l=l.parent}return!1}get text(){return this.children.map(l=>"text"in l?l.text:"").join("")}get type(){
return G.TYPE_ELEMENT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{name:this.name,attributes:this.attributes,children:this.children.map(l=>l.toJSON())})}},Pi=class extends G{constructor(t=[]){
super(),this.children=t}get document(){return this}get root(){for(let t of this.children)if(t instanceof Ee)return t;return null}get text(){return this.children.map(t=>"text"in t?t.text:"").join("")}get type(){
return G.TYPE_DOCUMENT}toJSON(){return Object.assign(G.prototype.toJSON.call(this),{children:this.children.map(t=>t.toJSON())})}},xi=class extends G{constructor(t,l,n,a){super(),this.name=t,this.publicId=
l??null,this.systemId=n??null,this.internalSubset=a??null}get type(){return G.TYPE_DOCUMENT_TYPE}toJSON(){let t=G.prototype.toJSON.call(this);t.name=this.name;for(let l of["publicId","systemId","inter\
nalSubset"])this[l]!==null&&(t[l]=this[l]);return t}},wi=class extends Error{constructor(t,l,n){let a=1,f="",h=1;for(let v=0;v<l;++v){let u=n[v];u===`
`?(a=1,f="",h+=1):(a+=1,f+=u)}let c=n.indexOf(`
`,l);f+=c===-1?n.slice(l):n.slice(l,c);let _=0;f.length>50&&(a<40?f=f.slice(0,50):(_=a-20,f=f.slice(_,a+30))),super(`${t} (line ${h}, column ${a})
  ${f}
`+" ".repeat(a-_+1)+`^
`),this.column=a,this.excerpt=f,this.line=h,this.name="XmlError",this.pos=l}},Ie=class extends G{constructor(t,l=""){super(),this.name=t,this.content=l}get type(){return G.TYPE_PROCESSING_INSTRUCTION}toJSON(){
return Object.assign(G.prototype.toJSON.call(this),{name:this.name,content:this.content})}},ui="",Wl=class{constructor(t,l={}){let n=this.document=new Pi;this.l=n,this.g=l,this.c=new Yl(t),this.g.includeOffsets&&
(n.start=0,n.end=t.length),this.parse()}i(t,l){return t.parent=this.l,this.g.includeOffsets&&(t.start=this.c.f(l),t.end=this.c.f()),this.l.children.push(t),!0}y(t,l,n=!0){let{children:a}=this.l,{length:f}=a;
if(n&&(t=re(t)),f>0){let h=a[f-1];if(h?.type===G.TYPE_TEXT){let c=h;return c.text+=t,this.g.includeOffsets&&(c.end=this.c.f()),!0}}return this.i(new Te(t),l)}H(){let t=Object.create(null);for(;this.e();){
let l=this.q();if(!l)break;let n=this.t()&&this.I();if(n===!1)throw this.a("Attribute value expected");if(l in t)throw this.a(`Duplicate attribute: ${l}`);if(l==="xml:space"&&n!=="default"&&n!=="prese\
rve")throw this.a('Value of the `xml:space` attribute must be "default" or "preserve"');t[l]=n}if(this.g.sortAttributes){let l=Object.keys(t).sort(),n=Object.create(null);for(let a=0;a<l.length;++a){let f=l[a];
n[f]=t[f]}t=n}return t}I(){let{c:t}=this,l=t.j();if(l!=='"'&&l!=="'")return!1;t.p();let n,a=!1,f=ui,h=l==='"'?Dl:Ml;t:for(;!t.B;)switch(n=t.x(h),n&&(this.o(n),f+=n.replace(Bl," ")),t.j()){case l:a=!0;
break t;case"&":f+=this.C();continue;case"<":throw this.a("Unescaped `<` is not allowed in an attribute value");default:break t}if(!a)throw this.a("Unclosed attribute");return t.p(),f}J(){let{c:t}=this,
l=t.d;if(!t.b("<![CDATA["))return!1;let n=t.s("]]>");if(this.o(n),!t.b("]]>"))throw this.a("Unclosed CDATA section");return this.g.preserveCdata?this.i(new vi(re(n)),l):this.y(n,l)}K(){let{c:t}=this,l=t.
d,n=t.x(kl);if(!n)return!1;if(this.o(n),t.j(3)==="]]>")throw this.a("Element content may not contain the CDATA section close delimiter `]]>`");return this.y(n,l)}D(){let{c:t}=this,l=t.d;if(!t.b("<!--"))
return!1;let n=t.s("--");if(this.o(n),!t.b("-->"))throw t.j(2)==="--"?this.a("The string `--` isn't allowed inside a comment"):this.a("Unclosed comment");return this.g.preserveComments?this.i(new _i(re(
n)),l):!0}L(){let t=this.c.d,l=this.C();return l?this.y(l,t,!1):!1}M(){let{c:t}=this,l=t.d;if(!t.b("<!DOCTYPE"))return!1;let n=this.e()&&this.q();if(!n)throw this.a("Expected a name");let a,f;if(this.
e()){if(t.b("PUBLIC")){if(a=this.e()&&this.N(),a===!1)throw this.a("Expected a public identifier");this.e()}if(a!==void 0||t.b("SYSTEM")){if(this.e(),f=this.r(),f===!1)throw this.a("Expected a system \
identifier");this.e()}}let h;if(t.b("[")){if(h=t.x(/\][\x20\t\r\n]*>/),!t.b("]"))throw this.a("Unclosed internal subset");this.e()}if(!t.b(">"))throw this.a("Unclosed doctype declaration");return this.
g.preserveDocumentType?this.i(new xi(n,a,f,h),l):!0}E(){let{c:t}=this,l=t.d;if(!t.b("<"))return!1;let n=this.q();if(!n)return t.k(l),!1;let a=this.H(),f=!!t.b("/>"),h=new Ee(n,a);if(h.parent=this.l,!f){
if(!t.b(">"))throw this.a(`Unclosed start tag for element \`${n}\``);this.l=h;do this.K();while(this.E()||this.L()||this.J()||this.F()||this.D());let c=t.d,_;if(!t.b("</")||!(_=this.q())||_!==n)throw t.
k(c),this.a(`Missing end tag for element ${n}`);if(this.e(),!t.b(">"))throw this.a(`Unclosed end tag for element ${n}`);this.l=h.parent}return this.i(h,l)}t(){return this.e(),this.c.b("=")?(this.e(),!0):
!1}z(){return this.D()||this.F()||this.e()}q(){return ci(this.c.j())?this.c.w(ge):ui}F(){let{c:t}=this,l=t.d;if(!t.b("<?"))return!1;let n=this.q();if(n){if(n.toLowerCase()==="xml")throw t.k(l),this.a(
"XML declaration isn't allowed here")}else throw this.a("Invalid processing instruction");if(!this.e()){if(t.b("?>"))return this.i(new Ie(n),l);throw this.a("Whitespace is required after a processing \
instruction name")}let a=t.s("?>");if(this.o(a),!t.b("?>"))throw this.a("Unterminated processing instruction");return this.i(new Ie(n,re(a)),l)}O(){let{c:t}=this,l=t.d;for(this.P();this.z(););if(this.
M())for(;this.z(););return l<t.d}N(){let t=this.c.d,l=this.r();if(l!==!1&&!/^[-\x20\r\na-zA-Z0-9'()+,./:=?;!*#@$_%]*$/.test(l))throw this.c.k(t),this.a("Invalid character in public identifier");return l}C(){
let{c:t}=this;if(!t.b("&"))return!1;let l=t.w(zl);if(t.G()!==";")throw this.a("Unterminated reference (a reference must end with `;`)");let n;if(l[0]==="#"){let a=l[1]==="x"?parseInt(l.slice(2),16):parseInt(
l.slice(1),10);if(isNaN(a)||!/^#(?:x[0-9A-Fa-f]+|[0-9]+)$/.test(l))throw this.a("Invalid character reference");if(!hi(a))throw this.a("Character reference resolves to an invalid character");n=String.fromCodePoint(
a)}else if(n=Fl[l],n===void 0){let{ignoreUndefinedEntities:a,resolveUndefinedEntity:f}=this.g,h=`&${l};`;if(f){let c=f(h);if(c!=null){let _=typeof c;if(_!=="string")throw new TypeError(`\`resolveUndefi\
nedEntity()\` must return a string, \`null\`, or \`undefined\`, but returned a value of type ${_}`);return c}}if(a)return h;throw t.k(-h.length),this.a(`Named entity isn't defined: ${h}`)}return n}r(){
let{c:t}=this,l=t.b('"')||t.b("'");if(!l)return!1;let n=t.s(l);if(this.o(n),!t.b(l))throw this.a("Missing end quote");return n}e(){return!!this.c.w(Rl)}P(){let{c:t}=this,l=t.d;if(!t.b("<?xml"))return!1;
if(ge(t.j()))return t.k(l),!1;if(!this.e())throw this.a("Invalid XML declaration");let n=!!t.b("version")&&this.t()&&this.r();if(n===!1)throw this.a("XML version is missing or invalid");if(!/^1\.[0-9]+$/.
test(n))throw this.a("Invalid character in version number");let a,f;if(this.e()){if(a=!!t.b("encoding")&&this.t()&&this.r(),a){if(!/^[A-Za-z][\w.-]*$/.test(a))throw this.a("Invalid character in encodi\
ng name");this.e()}if(f=!!t.b("standalone")&&this.t()&&this.r(),f){if(f!=="yes"&&f!=="no")throw this.a('Only "yes" and "no" are permitted as values of `standalone`');this.e()}}if(!t.b("?>"))throw this.
a("Invalid or unclosed XML declaration");return this.g.preserveXmlDeclaration?this.i(new mi(n,a||void 0,f||void 0),l):!0}a(t){let{c:l}=this;return new wi(t,l.d,l.h)}parse(){if(this.c.b("\uFEFF"),this.
O(),!this.E())throw this.a("Root element is missing or invalid");for(;this.z(););if(!this.c.B)throw this.a("Extra content at the end of the document")}o(t){let{length:l}=t;for(let n=0;n<l;++n){let a=t.
codePointAt(n);if(!hi(a))throw this.c.k(-([...t].length-n)),this.a("Invalid character");a>65535&&(n+=1)}}};function re(t){let l=0;for(;(l=t.indexOf("\r",l))!==-1;)t=t[l+1]===`
`?t.slice(0,l)+t.slice(l+1):t.slice(0,l)+`
`+t.slice(l+1);return t}function Ul(t,l){return new Wl(t,l).document}});var Ii=ut((Qo,ne)=>{(function(){"use strict";var t={};t.version="6.4.2.2",t.use_lines=!0,t.use_xyz=!1;var l=!1;typeof ne<"u"&&ne.exports?(ne.exports=t,l=!0):(typeof define=="function"&&define.amd&&define(
t),typeof document<"u"?window.ClipperLib=t:self.ClipperLib=t);var n;if(l){var a="chrome";n="Netscape"}else{var a=navigator.userAgent.toString().toLowerCase();n=navigator.appName}var f={};a.indexOf("ch\
rome")!=-1&&a.indexOf("chromium")==-1?f.chrome=1:f.chrome=0,a.indexOf("chromium")!=-1?f.chromium=1:f.chromium=0,a.indexOf("safari")!=-1&&a.indexOf("chrome")==-1&&a.indexOf("chromium")==-1?f.safari=1:f.
safari=0,a.indexOf("firefox")!=-1?f.firefox=1:f.firefox=0,a.indexOf("firefox/17")!=-1?f.firefox17=1:f.firefox17=0,a.indexOf("firefox/15")!=-1?f.firefox15=1:f.firefox15=0,a.indexOf("firefox/3")!=-1?f.firefox3=
1:f.firefox3=0,a.indexOf("opera")!=-1?f.opera=1:f.opera=0,a.indexOf("msie 10")!=-1?f.msie10=1:f.msie10=0,a.indexOf("msie 9")!=-1?f.msie9=1:f.msie9=0,a.indexOf("msie 8")!=-1?f.msie8=1:f.msie8=0,a.indexOf(
"msie 7")!=-1?f.msie7=1:f.msie7=0,a.indexOf("msie ")!=-1?f.msie=1:f.msie=0,t.biginteger_used=null;var h,c=0xdeadbeefcafe,_=(c&16777215)==15715070;function v(e,i,r){t.biginteger_used=1,e!=null&&(typeof e==
"number"&&typeof i>"u"?this.fromInt(e):typeof e=="number"?this.fromNumber(e,i,r):i==null&&typeof e!="string"?this.fromString(e,256):this.fromString(e,i))}function u(){return new v(null,void 0,void 0)}
function m(e,i,r,s,o,p){for(;--p>=0;){var d=i*this[e++]+r[s]+o;o=Math.floor(d/67108864),r[s++]=d&67108863}return o}function g(e,i,r,s,o,p){for(var d=i&32767,y=i>>15;--p>=0;){var P=this[e]&32767,C=this[e++]>>
15,T=y*P+C*d;P=d*P+((T&32767)<<15)+r[s]+(o&1073741823),o=(P>>>30)+(T>>>15)+y*C+(o>>>30),r[s++]=P&1073741823}return o}function x(e,i,r,s,o,p){for(var d=i&16383,y=i>>14;--p>=0;){var P=this[e]&16383,C=this[e++]>>
14,T=y*P+C*d;P=d*P+((T&16383)<<14)+r[s]+o,o=(P>>28)+(T>>14)+y*C,r[s++]=P&268435455}return o}_&&n=="Microsoft Internet Explorer"?(v.prototype.am=g,h=30):_&&n!="Netscape"?(v.prototype.am=m,h=26):(v.prototype.
am=x,h=28),v.prototype.DB=h,v.prototype.DM=(1<<h)-1,v.prototype.DV=1<<h;var w=52;v.prototype.FV=Math.pow(2,w),v.prototype.F1=w-h,v.prototype.F2=2*h-w;var X="0123456789abcdefghijklmnopqrstuvwxyz",E=new Array,
S,L;for(S=48,L=0;L<=9;++L)E[S++]=L;for(S=97,L=10;L<36;++L)E[S++]=L;for(S=65,L=10;L<36;++L)E[S++]=L;function O(e){return X.charAt(e)}function b(e,i){var r=E[e.charCodeAt(i)];return r??-1}function M(e){
for(var i=this.t-1;i>=0;--i)e[i]=this[i];e.t=this.t,e.s=this.s}function F(e){this.t=1,this.s=e<0?-1:0,e>0?this[0]=e:e<-1?this[0]=e+this.DV:this.t=0}function A(e){var i=u();return i.fromInt(e),i}function B(e,i){
var r;if(i==16)r=4;else if(i==8)r=3;else if(i==256)r=8;else if(i==2)r=1;else if(i==32)r=5;else if(i==4)r=2;else{this.fromRadix(e,i);return}this.t=0,this.s=0;for(var s=e.length,o=!1,p=0;--s>=0;){var d=r==
8?e[s]&255:b(e,s);if(d<0){e.charAt(s)=="-"&&(o=!0);continue}o=!1,p==0?this[this.t++]=d:p+r>this.DB?(this[this.t-1]|=(d&(1<<this.DB-p)-1)<<p,this[this.t++]=d>>this.DB-p):this[this.t-1]|=d<<p,p+=r,p>=this.
DB&&(p-=this.DB)}r==8&&(e[0]&128)!=0&&(this.s=-1,p>0&&(this[this.t-1]|=(1<<this.DB-p)-1<<p)),this.clamp(),o&&v.ZERO.subTo(this,this)}function k(){for(var e=this.s&this.DM;this.t>0&&this[this.t-1]==e;)
--this.t}function D(e){if(this.s<0)return"-"+this.negate().toString(e);var i;if(e==16)i=4;else if(e==8)i=3;else if(e==2)i=1;else if(e==32)i=5;else if(e==4)i=2;else return this.toRadix(e);var r=(1<<i)-
1,s,o=!1,p="",d=this.t,y=this.DB-d*this.DB%i;if(d-- >0)for(y<this.DB&&(s=this[d]>>y)>0&&(o=!0,p=O(s));d>=0;)y<i?(s=(this[d]&(1<<y)-1)<<i-y,s|=this[--d]>>(y+=this.DB-i)):(s=this[d]>>(y-=i)&r,y<=0&&(y+=
this.DB,--d)),s>0&&(o=!0),o&&(p+=O(s));return o?p:"0"}function N(){var e=u();return v.ZERO.subTo(this,e),e}function R(){return this.s<0?this.negate():this}function tt(e){var i=this.s-e.s;if(i!=0)return i;
var r=this.t;if(i=r-e.t,i!=0)return this.s<0?-i:i;for(;--r>=0;)if((i=this[r]-e[r])!=0)return i;return 0}function et(e){var i=1,r;return(r=e>>>16)!=0&&(e=r,i+=16),(r=e>>8)!=0&&(e=r,i+=8),(r=e>>4)!=0&&(e=
r,i+=4),(r=e>>2)!=0&&(e=r,i+=2),(r=e>>1)!=0&&(e=r,i+=1),i}function H(){return this.t<=0?0:this.DB*(this.t-1)+et(this[this.t-1]^this.s&this.DM)}function W(e,i){var r;for(r=this.t-1;r>=0;--r)i[r+e]=this[r];
for(r=e-1;r>=0;--r)i[r]=0;i.t=this.t+e,i.s=this.s}function it(e,i){for(var r=e;r<this.t;++r)i[r-e]=this[r];i.t=Math.max(this.t-e,0),i.s=this.s}function Tt(e,i){var r=e%this.DB,s=this.DB-r,o=(1<<s)-1,p=Math.
floor(e/this.DB),d=this.s<<r&this.DM,y;for(y=this.t-1;y>=0;--y)i[y+p+1]=this[y]>>s|d,d=(this[y]&o)<<r;for(y=p-1;y>=0;--y)i[y]=0;i[p]=d,i.t=this.t+p+1,i.s=this.s,i.clamp()}function Et(e,i){i.s=this.s;var r=Math.
floor(e/this.DB);if(r>=this.t){i.t=0;return}var s=e%this.DB,o=this.DB-s,p=(1<<s)-1;i[0]=this[r]>>s;for(var d=r+1;d<this.t;++d)i[d-r-1]|=(this[d]&p)<<o,i[d-r]=this[d]>>s;s>0&&(i[this.t-r-1]|=(this.s&p)<<
o),i.t=this.t-r,i.clamp()}function At(e,i){for(var r=0,s=0,o=Math.min(e.t,this.t);r<o;)s+=this[r]-e[r],i[r++]=s&this.DM,s>>=this.DB;if(e.t<this.t){for(s-=e.s;r<this.t;)s+=this[r],i[r++]=s&this.DM,s>>=
this.DB;s+=this.s}else{for(s+=this.s;r<e.t;)s-=e[r],i[r++]=s&this.DM,s>>=this.DB;s-=e.s}i.s=s<0?-1:0,s<-1?i[r++]=this.DV+s:s>0&&(i[r++]=s),i.t=r,i.clamp()}function Rt(e,i){var r=this.abs(),s=e.abs(),o=r.
t;for(i.t=o+s.t;--o>=0;)i[o]=0;for(o=0;o<s.t;++o)i[o+r.t]=r.am(0,s[o],i,o,0,r.t);i.s=0,i.clamp(),this.s!=e.s&&v.ZERO.subTo(i,i)}function Kt(e){for(var i=this.abs(),r=e.t=2*i.t;--r>=0;)e[r]=0;for(r=0;r<
i.t-1;++r){var s=i.am(r,i[r],e,2*r,0,1);(e[r+i.t]+=i.am(r+1,2*i[r],e,2*r+1,s,i.t-r-1))>=i.DV&&(e[r+i.t]-=i.DV,e[r+i.t+1]=1)}e.t>0&&(e[e.t-1]+=i.am(r,i[r],e,2*r,0,1)),e.s=0,e.clamp()}function Wt(e,i,r){
var s=e.abs();if(!(s.t<=0)){var o=this.abs();if(o.t<s.t){i?.fromInt(0),r!=null&&this.copyTo(r);return}r==null&&(r=u());var p=u(),d=this.s,y=e.s,P=this.DB-et(s[s.t-1]);P>0?(s.lShiftTo(P,p),o.lShiftTo(P,
r)):(s.copyTo(p),o.copyTo(r));var C=p.t,T=p[C-1];if(T!=0){var I=T*(1<<this.F1)+(C>1?p[C-2]>>this.F2:0),Y=this.FV/I,z=(1<<this.F1)/I,q=1<<this.F2,Z=r.t,J=Z-C,nt=i??u();for(p.dlShiftTo(J,nt),r.compareTo(
nt)>=0&&(r[r.t++]=1,r.subTo(nt,r)),v.ONE.dlShiftTo(C,nt),nt.subTo(p,p);p.t<C;)p[p.t++]=0;for(;--J>=0;){var ht=r[--Z]==T?this.DM:Math.floor(r[Z]*Y+(r[Z-1]+q)*z);if((r[Z]+=p.am(0,ht,r,J,0,C))<ht)for(p.dlShiftTo(
J,nt),r.subTo(nt,r);r[Z]<--ht;)r.subTo(nt,r)}i!=null&&(r.drShiftTo(C,i),d!=y&&v.ZERO.subTo(i,i)),r.t=C,r.clamp(),P>0&&r.rShiftTo(P,r),d<0&&v.ZERO.subTo(r,r)}}}function Qt(e){var i=u();return this.abs().
divRemTo(e,null,i),this.s<0&&i.compareTo(v.ZERO)>0&&e.subTo(i,i),i}function ft(e){this.m=e}function te(e){return e.s<0||e.compareTo(this.m)>=0?e.mod(this.m):e}function ee(e){return e}function dt(e){e.
divRemTo(this.m,null,e)}function wt(e,i,r){e.multiplyTo(i,r),this.reduce(r)}function Lt(e,i){e.squareTo(i),this.reduce(i)}ft.prototype.convert=te,ft.prototype.revert=ee,ft.prototype.reduce=dt,ft.prototype.
mulTo=wt,ft.prototype.sqrTo=Lt;function St(){if(this.t<1)return 0;var e=this[0];if((e&1)==0)return 0;var i=e&3;return i=i*(2-(e&15)*i)&15,i=i*(2-(e&255)*i)&255,i=i*(2-((e&65535)*i&65535))&65535,i=i*(2-
e*i%this.DV)%this.DV,i>0?this.DV-i:-i}function lt(e){this.m=e,this.mp=e.invDigit(),this.mpl=this.mp&32767,this.mph=this.mp>>15,this.um=(1<<e.DB-15)-1,this.mt2=2*e.t}function Ct(e){var i=u();return e.abs().
dlShiftTo(this.m.t,i),i.divRemTo(this.m,null,i),e.s<0&&i.compareTo(v.ZERO)>0&&this.m.subTo(i,i),i}function xe(e){var i=u();return e.copyTo(i),this.reduce(i),i}function ln(e){for(;e.t<=this.mt2;)e[e.t++]=
0;for(var i=0;i<this.m.t;++i){var r=e[i]&32767,s=r*this.mpl+((r*this.mph+(e[i]>>15)*this.mpl&this.um)<<15)&e.DM;for(r=i+this.m.t,e[r]+=this.m.am(0,s,e,i,0,this.m.t);e[r]>=e.DV;)e[r]-=e.DV,e[++r]++}e.clamp(),
e.drShiftTo(this.m.t,e),e.compareTo(this.m)>=0&&e.subTo(this.m,e)}function sn(e,i){e.squareTo(i),this.reduce(i)}function on(e,i,r){e.multiplyTo(i,r),this.reduce(r)}lt.prototype.convert=Ct,lt.prototype.
revert=xe,lt.prototype.reduce=ln,lt.prototype.mulTo=on,lt.prototype.sqrTo=sn;function an(){return(this.t>0?this[0]&1:this.s)==0}function fn(e,i){if(e>4294967295||e<1)return v.ONE;var r=u(),s=u(),o=i.convert(
this),p=et(e)-1;for(o.copyTo(r);--p>=0;)if(i.sqrTo(r,s),(e&1<<p)>0)i.mulTo(s,o,r);else{var d=r;r=s,s=d}return i.revert(r)}function hn(e,i){var r;return e<256||i.isEven()?r=new ft(i):r=new lt(i),this.exp(
e,r)}v.prototype.copyTo=M,v.prototype.fromInt=F,v.prototype.fromString=B,v.prototype.clamp=k,v.prototype.dlShiftTo=W,v.prototype.drShiftTo=it,v.prototype.lShiftTo=Tt,v.prototype.rShiftTo=Et,v.prototype.
subTo=At,v.prototype.multiplyTo=Rt,v.prototype.squareTo=Kt,v.prototype.divRemTo=Wt,v.prototype.invDigit=St,v.prototype.isEven=an,v.prototype.exp=fn,v.prototype.toString=D,v.prototype.negate=N,v.prototype.
abs=R,v.prototype.compareTo=tt,v.prototype.bitLength=H,v.prototype.mod=Qt,v.prototype.modPowInt=hn,v.ZERO=A(0),v.ONE=A(1);function un(){var e=u();return this.copyTo(e),e}function pn(){if(this.s<0){if(this.
t==1)return this[0]-this.DV;if(this.t==0)return-1}else{if(this.t==1)return this[0];if(this.t==0)return 0}return(this[1]&(1<<32-this.DB)-1)<<this.DB|this[0]}function cn(){return this.t==0?this.s:this[0]<<
24>>24}function dn(){return this.t==0?this.s:this[0]<<16>>16}function vn(e){return Math.floor(Math.LN2*this.DB/Math.log(e))}function _n(){return this.s<0?-1:this.t<=0||this.t==1&&this[0]<=0?0:1}function mn(e){
if(e==null&&(e=10),this.signum()==0||e<2||e>36)return"0";var i=this.chunkSize(e),r=Math.pow(e,i),s=A(r),o=u(),p=u(),d="";for(this.divRemTo(s,o,p);o.signum()>0;)d=(r+p.intValue()).toString(e).substr(1)+
d,o.divRemTo(s,o,p);return p.intValue().toString(e)+d}function yn(e,i){this.fromInt(0),i==null&&(i=10);for(var r=this.chunkSize(i),s=Math.pow(i,r),o=!1,p=0,d=0,y=0;y<e.length;++y){var P=b(e,y);if(P<0){
e.charAt(y)=="-"&&this.signum()==0&&(o=!0);continue}d=i*d+P,++p>=r&&(this.dMultiply(s),this.dAddOffset(d,0),p=0,d=0)}p>0&&(this.dMultiply(Math.pow(i,p)),this.dAddOffset(d,0)),o&&v.ZERO.subTo(this,this)}
function Pn(e,i,r){if(typeof i=="number")if(e<2)this.fromInt(1);else for(this.fromNumber(e,r),this.testBit(e-1)||this.bitwiseTo(v.ONE.shiftLeft(e-1),we,this),this.isEven()&&this.dAddOffset(1,0);!this.
isProbablePrime(i);)this.dAddOffset(2,0),this.bitLength()>e&&this.subTo(v.ONE.shiftLeft(e-1),this);else{var s=new Array,o=e&7;s.length=(e>>3)+1,i.nextBytes(s),o>0?s[0]&=(1<<o)-1:s[0]=0,this.fromString(
s,256)}}function xn(){var e=this.t,i=new Array;i[0]=this.s;var r=this.DB-e*this.DB%8,s,o=0;if(e-- >0)for(r<this.DB&&(s=this[e]>>r)!=(this.s&this.DM)>>r&&(i[o++]=s|this.s<<this.DB-r);e>=0;)r<8?(s=(this[e]&
(1<<r)-1)<<8-r,s|=this[--e]>>(r+=this.DB-8)):(s=this[e]>>(r-=8)&255,r<=0&&(r+=this.DB,--e)),(s&128)!=0&&(s|=-256),o==0&&(this.s&128)!=(s&128)&&++o,(o>0||s!=this.s)&&(i[o++]=s);return i}function wn(e){
return this.compareTo(e)==0}function Cn(e){return this.compareTo(e)<0?this:e}function gn(e){return this.compareTo(e)>0?this:e}function In(e,i,r){var s,o,p=Math.min(e.t,this.t);for(s=0;s<p;++s)r[s]=i(this[s],
e[s]);if(e.t<this.t){for(o=e.s&this.DM,s=p;s<this.t;++s)r[s]=i(this[s],o);r.t=this.t}else{for(o=this.s&this.DM,s=p;s<e.t;++s)r[s]=i(o,e[s]);r.t=e.t}r.s=i(this.s,e.s),r.clamp()}function bn(e,i){return e&
i}function Tn(e){var i=u();return this.bitwiseTo(e,bn,i),i}function we(e,i){return e|i}function En(e){var i=u();return this.bitwiseTo(e,we,i),i}function li(e,i){return e^i}function An(e){var i=u();return this.
bitwiseTo(e,li,i),i}function si(e,i){return e&~i}function Ln(e){var i=u();return this.bitwiseTo(e,si,i),i}function Sn(){for(var e=u(),i=0;i<this.t;++i)e[i]=this.DM&~this[i];return e.t=this.t,e.s=~this.
s,e}function Nn(e){var i=u();return e<0?this.rShiftTo(-e,i):this.lShiftTo(e,i),i}function On(e){var i=u();return e<0?this.lShiftTo(-e,i):this.rShiftTo(e,i),i}function Xn(e){if(e==0)return-1;var i=0;return(e&
65535)==0&&(e>>=16,i+=16),(e&255)==0&&(e>>=8,i+=8),(e&15)==0&&(e>>=4,i+=4),(e&3)==0&&(e>>=2,i+=2),(e&1)==0&&++i,i}function Yn(){for(var e=0;e<this.t;++e)if(this[e]!=0)return e*this.DB+Xn(this[e]);return this.
s<0?this.t*this.DB:-1}function Dn(e){for(var i=0;e!=0;)e&=e-1,++i;return i}function Mn(){for(var e=0,i=this.s&this.DM,r=0;r<this.t;++r)e+=Dn(this[r]^i);return e}function Bn(e){var i=Math.floor(e/this.
DB);return i>=this.t?this.s!=0:(this[i]&1<<e%this.DB)!=0}function kn(e,i){var r=v.ONE.shiftLeft(e);return this.bitwiseTo(r,i,r),r}function Fn(e){return this.changeBit(e,we)}function zn(e){return this.
changeBit(e,si)}function Rn(e){return this.changeBit(e,li)}function Wn(e,i){for(var r=0,s=0,o=Math.min(e.t,this.t);r<o;)s+=this[r]+e[r],i[r++]=s&this.DM,s>>=this.DB;if(e.t<this.t){for(s+=e.s;r<this.t;)
s+=this[r],i[r++]=s&this.DM,s>>=this.DB;s+=this.s}else{for(s+=this.s;r<e.t;)s+=e[r],i[r++]=s&this.DM,s>>=this.DB;s+=e.s}i.s=s<0?-1:0,s>0?i[r++]=s:s<-1&&(i[r++]=this.DV+s),i.t=r,i.clamp()}function Un(e){
var i=u();return this.addTo(e,i),i}function qn(e){var i=u();return this.subTo(e,i),i}function Zn(e){var i=u();return this.multiplyTo(e,i),i}function Hn(){var e=u();return this.squareTo(e),e}function Jn(e){
var i=u();return this.divRemTo(e,i,null),i}function Gn(e){var i=u();return this.divRemTo(e,null,i),i}function Vn(e){var i=u(),r=u();return this.divRemTo(e,i,r),new Array(i,r)}function jn(e){this[this.
t]=this.am(0,e-1,this,0,0,this.t),++this.t,this.clamp()}function $n(e,i){if(e!=0){for(;this.t<=i;)this[this.t++]=0;for(this[i]+=e;this[i]>=this.DV;)this[i]-=this.DV,++i>=this.t&&(this[this.t++]=0),++this[i]}}
function Ut(){}function oi(e){return e}function Kn(e,i,r){e.multiplyTo(i,r)}function Qn(e,i){e.squareTo(i)}Ut.prototype.convert=oi,Ut.prototype.revert=oi,Ut.prototype.mulTo=Kn,Ut.prototype.sqrTo=Qn;function tl(e){
return this.exp(e,new Ut)}function el(e,i,r){var s=Math.min(this.t+e.t,i);for(r.s=0,r.t=s;s>0;)r[--s]=0;var o;for(o=r.t-this.t;s<o;++s)r[s+this.t]=this.am(0,e[s],r,s,0,this.t);for(o=Math.min(e.t,i);s<
o;++s)this.am(0,e[s],r,s,0,i-s);r.clamp()}function il(e,i,r){--i;var s=r.t=this.t+e.t-i;for(r.s=0;--s>=0;)r[s]=0;for(s=Math.max(i-this.t,0);s<e.t;++s)r[this.t+s-i]=this.am(i-s,e[s],r,0,0,this.t+s-i);r.
clamp(),r.drShiftTo(1,r)}function Nt(e){this.r2=u(),this.q3=u(),v.ONE.dlShiftTo(2*e.t,this.r2),this.mu=this.r2.divide(e),this.m=e}function rl(e){if(e.s<0||e.t>2*this.m.t)return e.mod(this.m);if(e.compareTo(
this.m)<0)return e;var i=u();return e.copyTo(i),this.reduce(i),i}function nl(e){return e}function ll(e){for(e.drShiftTo(this.m.t-1,this.r2),e.t>this.m.t+1&&(e.t=this.m.t+1,e.clamp()),this.mu.multiplyUpperTo(
this.r2,this.m.t+1,this.q3),this.m.multiplyLowerTo(this.q3,this.m.t+1,this.r2);e.compareTo(this.r2)<0;)e.dAddOffset(1,this.m.t+1);for(e.subTo(this.r2,e);e.compareTo(this.m)>=0;)e.subTo(this.m,e)}function sl(e,i){
e.squareTo(i),this.reduce(i)}function ol(e,i,r){e.multiplyTo(i,r),this.reduce(r)}Nt.prototype.convert=rl,Nt.prototype.revert=nl,Nt.prototype.reduce=ll,Nt.prototype.mulTo=ol,Nt.prototype.sqrTo=sl;function al(e,i){
var r=e.bitLength(),s,o=A(1),p;if(r<=0)return o;r<18?s=1:r<48?s=3:r<144?s=4:r<768?s=5:s=6,r<8?p=new ft(i):i.isEven()?p=new Nt(i):p=new lt(i);var d=new Array,y=3,P=s-1,C=(1<<s)-1;if(d[1]=p.convert(this),
s>1){var T=u();for(p.sqrTo(d[1],T);y<=C;)d[y]=u(),p.mulTo(T,d[y-2],d[y]),y+=2}var I=e.t-1,Y,z=!0,q=u(),Z;for(r=et(e[I])-1;I>=0;){for(r>=P?Y=e[I]>>r-P&C:(Y=(e[I]&(1<<r+1)-1)<<P-r,I>0&&(Y|=e[I-1]>>this.
DB+r-P)),y=s;(Y&1)==0;)Y>>=1,--y;if((r-=y)<0&&(r+=this.DB,--I),z)d[Y].copyTo(o),z=!1;else{for(;y>1;)p.sqrTo(o,q),p.sqrTo(q,o),y-=2;y>0?p.sqrTo(o,q):(Z=o,o=q,q=Z),p.mulTo(q,d[Y],o)}for(;I>=0&&(e[I]&1<<
r)==0;)p.sqrTo(o,q),Z=o,o=q,q=Z,--r<0&&(r=this.DB-1,--I)}return p.revert(o)}function fl(e){var i=this.s<0?this.negate():this.clone(),r=e.s<0?e.negate():e.clone();if(i.compareTo(r)<0){var s=i;i=r,r=s}var o=i.
getLowestSetBit(),p=r.getLowestSetBit();if(p<0)return i;for(o<p&&(p=o),p>0&&(i.rShiftTo(p,i),r.rShiftTo(p,r));i.signum()>0;)(o=i.getLowestSetBit())>0&&i.rShiftTo(o,i),(o=r.getLowestSetBit())>0&&r.rShiftTo(
o,r),i.compareTo(r)>=0?(i.subTo(r,i),i.rShiftTo(1,i)):(r.subTo(i,r),r.rShiftTo(1,r));return p>0&&r.lShiftTo(p,r),r}function hl(e){if(e<=0)return 0;var i=this.DV%e,r=this.s<0?e-1:0;if(this.t>0)if(i==0)
r=this[0]%e;else for(var s=this.t-1;s>=0;--s)r=(i*r+this[s])%e;return r}function ul(e){var i=e.isEven();if(this.isEven()&&i||e.signum()==0)return v.ZERO;for(var r=e.clone(),s=this.clone(),o=A(1),p=A(0),
d=A(0),y=A(1);r.signum()!=0;){for(;r.isEven();)r.rShiftTo(1,r),i?((!o.isEven()||!p.isEven())&&(o.addTo(this,o),p.subTo(e,p)),o.rShiftTo(1,o)):p.isEven()||p.subTo(e,p),p.rShiftTo(1,p);for(;s.isEven();)
s.rShiftTo(1,s),i?((!d.isEven()||!y.isEven())&&(d.addTo(this,d),y.subTo(e,y)),d.rShiftTo(1,d)):y.isEven()||y.subTo(e,y),y.rShiftTo(1,y);r.compareTo(s)>=0?(r.subTo(s,r),i&&o.subTo(d,o),p.subTo(y,p)):(s.
subTo(r,s),i&&d.subTo(o,d),y.subTo(p,y))}if(s.compareTo(v.ONE)!=0)return v.ZERO;if(y.compareTo(e)>=0)return y.subtract(e);if(y.signum()<0)y.addTo(e,y);else return y;return y.signum()<0?y.add(e):y}var rt=[
2,3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,59,61,67,71,73,79,83,89,97,101,103,107,109,113,127,131,137,139,149,151,157,163,167,173,179,181,191,193,197,199,211,223,227,229,233,239,241,251,257,263,269,271,
277,281,283,293,307,311,313,317,331,337,347,349,353,359,367,373,379,383,389,397,401,409,419,421,431,433,439,443,449,457,461,463,467,479,487,491,499,503,509,521,523,541,547,557,563,569,571,577,587,593,
599,601,607,613,617,619,631,641,643,647,653,659,661,673,677,683,691,701,709,719,727,733,739,743,751,757,761,769,773,787,797,809,811,821,823,827,829,839,853,857,859,863,877,881,883,887,907,911,919,929,
937,941,947,953,967,971,977,983,991,997],pl=(1<<26)/rt[rt.length-1];function cl(e){var i,r=this.abs();if(r.t==1&&r[0]<=rt[rt.length-1]){for(i=0;i<rt.length;++i)if(r[0]==rt[i])return!0;return!1}if(r.isEven())
return!1;for(i=1;i<rt.length;){for(var s=rt[i],o=i+1;o<rt.length&&s<pl;)s*=rt[o++];for(s=r.modInt(s);i<o;)if(s%rt[i++]==0)return!1}return r.millerRabin(e)}function dl(e){var i=this.subtract(v.ONE),r=i.
getLowestSetBit();if(r<=0)return!1;var s=i.shiftRight(r);e=e+1>>1,e>rt.length&&(e=rt.length);for(var o=u(),p=0;p<e;++p){o.fromInt(rt[Math.floor(Math.random()*rt.length)]);var d=o.modPow(s,this);if(d.compareTo(
v.ONE)!=0&&d.compareTo(i)!=0){for(var y=1;y++<r&&d.compareTo(i)!=0;)if(d=d.modPowInt(2,this),d.compareTo(v.ONE)==0)return!1;if(d.compareTo(i)!=0)return!1}}return!0}v.prototype.chunkSize=vn,v.prototype.
toRadix=mn,v.prototype.fromRadix=yn,v.prototype.fromNumber=Pn,v.prototype.bitwiseTo=In,v.prototype.changeBit=kn,v.prototype.addTo=Wn,v.prototype.dMultiply=jn,v.prototype.dAddOffset=$n,v.prototype.multiplyLowerTo=
el,v.prototype.multiplyUpperTo=il,v.prototype.modInt=hl,v.prototype.millerRabin=dl,v.prototype.clone=un,v.prototype.intValue=pn,v.prototype.byteValue=cn,v.prototype.shortValue=dn,v.prototype.signum=_n,
v.prototype.toByteArray=xn,v.prototype.equals=wn,v.prototype.min=Cn,v.prototype.max=gn,v.prototype.and=Tn,v.prototype.or=En,v.prototype.xor=An,v.prototype.andNot=Ln,v.prototype.not=Sn,v.prototype.shiftLeft=
Nn,v.prototype.shiftRight=On,v.prototype.getLowestSetBit=Yn,v.prototype.bitCount=Mn,v.prototype.testBit=Bn,v.prototype.setBit=Fn,v.prototype.clearBit=zn,v.prototype.flipBit=Rn,v.prototype.add=Un,v.prototype.
subtract=qn,v.prototype.multiply=Zn,v.prototype.divide=Jn,v.prototype.remainder=Gn,v.prototype.divideAndRemainder=Vn,v.prototype.modPow=al,v.prototype.modInverse=ul,v.prototype.pow=tl,v.prototype.gcd=
fl,v.prototype.isProbablePrime=cl,v.prototype.square=Hn;var U=v;U.prototype.IsNegative=function(){return this.compareTo(U.ZERO)==-1},U.op_Equality=function(e,i){return e.compareTo(i)==0},U.op_Inequality=
function(e,i){return e.compareTo(i)!=0},U.op_GreaterThan=function(e,i){return e.compareTo(i)>0},U.op_LessThan=function(e,i){return e.compareTo(i)<0},U.op_Addition=function(e,i){return new U(e,void 0,void 0).
add(new U(i,void 0,void 0))},U.op_Subtraction=function(e,i){return new U(e,void 0,void 0).subtract(new U(i,void 0,void 0))},U.Int128Mul=function(e,i){return new U(e,void 0,void 0).multiply(new U(i,void 0,
void 0))},U.op_Division=function(e,i){return e.divide(i)},U.prototype.ToDouble=function(){return parseFloat(this.toString())};var ai=function(e,i){var r;if(typeof Object.getOwnPropertyNames>"u"){for(r in i.
prototype)(typeof e.prototype[r]>"u"||e.prototype[r]===Object.prototype[r])&&(e.prototype[r]=i.prototype[r]);for(r in i)typeof e[r]>"u"&&(e[r]=i[r]);e.$baseCtor=i}else{for(var s=Object.getOwnPropertyNames(
i.prototype),o=0;o<s.length;o++)typeof Object.getOwnPropertyDescriptor(e.prototype,s[o])>"u"&&Object.defineProperty(e.prototype,s[o],Object.getOwnPropertyDescriptor(i.prototype,s[o]));for(r in i)typeof e[r]>
"u"&&(e[r]=i[r]);e.$baseCtor=i}};t.Path=function(){return[]},t.Path.prototype.push=Array.prototype.push,t.Paths=function(){return[]},t.Paths.prototype.push=Array.prototype.push,t.DoublePoint=function(){
var e=arguments;this.X=0,this.Y=0,e.length===1?(this.X=e[0].X,this.Y=e[0].Y):e.length===2&&(this.X=e[0],this.Y=e[1])},t.DoublePoint0=function(){this.X=0,this.Y=0},t.DoublePoint0.prototype=t.DoublePoint.
prototype,t.DoublePoint1=function(e){this.X=e.X,this.Y=e.Y},t.DoublePoint1.prototype=t.DoublePoint.prototype,t.DoublePoint2=function(e,i){this.X=e,this.Y=i},t.DoublePoint2.prototype=t.DoublePoint.prototype,
t.PolyNode=function(){this.m_Parent=null,this.m_polygon=new t.Path,this.m_Index=0,this.m_jointype=0,this.m_endtype=0,this.m_Childs=[],this.IsOpen=!1},t.PolyNode.prototype.IsHoleNode=function(){for(var e=!0,
i=this.m_Parent;i!==null;)e=!e,i=i.m_Parent;return e},t.PolyNode.prototype.ChildCount=function(){return this.m_Childs.length},t.PolyNode.prototype.Contour=function(){return this.m_polygon},t.PolyNode.
prototype.AddChild=function(e){var i=this.m_Childs.length;this.m_Childs.push(e),e.m_Parent=this,e.m_Index=i},t.PolyNode.prototype.GetNext=function(){return this.m_Childs.length>0?this.m_Childs[0]:this.
GetNextSiblingUp()},t.PolyNode.prototype.GetNextSiblingUp=function(){return this.m_Parent===null?null:this.m_Index===this.m_Parent.m_Childs.length-1?this.m_Parent.GetNextSiblingUp():this.m_Parent.m_Childs[this.
m_Index+1]},t.PolyNode.prototype.Childs=function(){return this.m_Childs},t.PolyNode.prototype.Parent=function(){return this.m_Parent},t.PolyNode.prototype.IsHole=function(){return this.IsHoleNode()},t.
PolyTree=function(){this.m_AllPolys=[],t.PolyNode.call(this)},t.PolyTree.prototype.Clear=function(){for(var e=0,i=this.m_AllPolys.length;e<i;e++)this.m_AllPolys[e]=null;this.m_AllPolys.length=0,this.m_Childs.
length=0},t.PolyTree.prototype.GetFirst=function(){return this.m_Childs.length>0?this.m_Childs[0]:null},t.PolyTree.prototype.Total=function(){var e=this.m_AllPolys.length;return e>0&&this.m_Childs[0]!==
this.m_AllPolys[0]&&e--,e},ai(t.PolyTree,t.PolyNode),t.Math_Abs_Int64=t.Math_Abs_Int32=t.Math_Abs_Double=function(e){return Math.abs(e)},t.Math_Max_Int32_Int32=function(e,i){return Math.max(e,i)},f.msie||
f.opera||f.safari?t.Cast_Int32=function(e){return e|0}:t.Cast_Int32=function(e){return~~e},typeof Number.toInteger>"u"&&(Number.toInteger=null),f.chrome?t.Cast_Int64=function(e){return e<-2147483648||
e>2147483647?e<0?Math.ceil(e):Math.floor(e):~~e}:f.firefox&&typeof Number.toInteger=="function"?t.Cast_Int64=function(e){return Number.toInteger(e)}:f.msie7||f.msie8?t.Cast_Int64=function(e){return parseInt(
e,10)}:f.msie?t.Cast_Int64=function(e){return e<-2147483648||e>2147483647?e<0?Math.ceil(e):Math.floor(e):e|0}:t.Cast_Int64=function(e){return e<0?Math.ceil(e):Math.floor(e)},t.Clear=function(e){e.length=
0},t.PI=3.141592653589793,t.PI2=2*3.141592653589793,t.IntPoint=function(){var e=arguments,i=e.length;if(this.X=0,this.Y=0,t.use_xyz)if(this.Z=0,i===3)this.X=e[0],this.Y=e[1],this.Z=e[2];else if(i===2)
this.X=e[0],this.Y=e[1],this.Z=0;else if(i===1)if(e[0]instanceof t.DoublePoint){var r=e[0];this.X=t.Clipper.Round(r.X),this.Y=t.Clipper.Round(r.Y),this.Z=0}else{var s=e[0];typeof s.Z>"u"&&(s.Z=0),this.
X=s.X,this.Y=s.Y,this.Z=s.Z}else this.X=0,this.Y=0,this.Z=0;else if(i===2)this.X=e[0],this.Y=e[1];else if(i===1)if(e[0]instanceof t.DoublePoint){var r=e[0];this.X=t.Clipper.Round(r.X),this.Y=t.Clipper.
Round(r.Y)}else{var s=e[0];this.X=s.X,this.Y=s.Y}else this.X=0,this.Y=0},t.IntPoint.op_Equality=function(e,i){return e.X===i.X&&e.Y===i.Y},t.IntPoint.op_Inequality=function(e,i){return e.X!==i.X||e.Y!==
i.Y},t.IntPoint0=function(){this.X=0,this.Y=0,t.use_xyz&&(this.Z=0)},t.IntPoint0.prototype=t.IntPoint.prototype,t.IntPoint1=function(e){this.X=e.X,this.Y=e.Y,t.use_xyz&&(typeof e.Z>"u"?this.Z=0:this.Z=
e.Z)},t.IntPoint1.prototype=t.IntPoint.prototype,t.IntPoint1dp=function(e){this.X=t.Clipper.Round(e.X),this.Y=t.Clipper.Round(e.Y),t.use_xyz&&(this.Z=0)},t.IntPoint1dp.prototype=t.IntPoint.prototype,t.
IntPoint2=function(e,i,r){this.X=e,this.Y=i,t.use_xyz&&(typeof r>"u"?this.Z=0:this.Z=r)},t.IntPoint2.prototype=t.IntPoint.prototype,t.IntRect=function(){var e=arguments,i=e.length;if(i===4)this.left=e[0],
this.top=e[1],this.right=e[2],this.bottom=e[3];else if(i===1){var r=e[0];this.left=r.left,this.top=r.top,this.right=r.right,this.bottom=r.bottom}else this.left=0,this.top=0,this.right=0,this.bottom=0},
t.IntRect0=function(){this.left=0,this.top=0,this.right=0,this.bottom=0},t.IntRect0.prototype=t.IntRect.prototype,t.IntRect1=function(e){this.left=e.left,this.top=e.top,this.right=e.right,this.bottom=
e.bottom},t.IntRect1.prototype=t.IntRect.prototype,t.IntRect4=function(e,i,r,s){this.left=e,this.top=i,this.right=r,this.bottom=s},t.IntRect4.prototype=t.IntRect.prototype,t.ClipType={ctIntersection:0,
ctUnion:1,ctDifference:2,ctXor:3},t.PolyType={ptSubject:0,ptClip:1},t.PolyFillType={pftEvenOdd:0,pftNonZero:1,pftPositive:2,pftNegative:3},t.JoinType={jtSquare:0,jtRound:1,jtMiter:2},t.EndType={etOpenSquare:0,
etOpenRound:1,etOpenButt:2,etClosedLine:3,etClosedPolygon:4},t.EdgeSide={esLeft:0,esRight:1},t.Direction={dRightToLeft:0,dLeftToRight:1},t.TEdge=function(){this.Bot=new t.IntPoint0,this.Curr=new t.IntPoint0,
this.Top=new t.IntPoint0,this.Delta=new t.IntPoint0,this.Dx=0,this.PolyTyp=t.PolyType.ptSubject,this.Side=t.EdgeSide.esLeft,this.WindDelta=0,this.WindCnt=0,this.WindCnt2=0,this.OutIdx=0,this.Next=null,
this.Prev=null,this.NextInLML=null,this.NextInAEL=null,this.PrevInAEL=null,this.NextInSEL=null,this.PrevInSEL=null},t.IntersectNode=function(){this.Edge1=null,this.Edge2=null,this.Pt=new t.IntPoint0},
t.MyIntersectNodeSort=function(){},t.MyIntersectNodeSort.Compare=function(e,i){var r=i.Pt.Y-e.Pt.Y;return r>0?1:r<0?-1:0},t.LocalMinima=function(){this.Y=0,this.LeftBound=null,this.RightBound=null,this.
Next=null},t.Scanbeam=function(){this.Y=0,this.Next=null},t.Maxima=function(){this.X=0,this.Next=null,this.Prev=null},t.OutRec=function(){this.Idx=0,this.IsHole=!1,this.IsOpen=!1,this.FirstLeft=null,this.
Pts=null,this.BottomPt=null,this.PolyNode=null},t.OutPt=function(){this.Idx=0,this.Pt=new t.IntPoint0,this.Next=null,this.Prev=null},t.Join=function(){this.OutPt1=null,this.OutPt2=null,this.OffPt=new t.
IntPoint0},t.ClipperBase=function(){this.m_MinimaList=null,this.m_CurrentLM=null,this.m_edges=new Array,this.m_UseFullRange=!1,this.m_HasOpenPaths=!1,this.PreserveCollinear=!1,this.m_Scanbeam=null,this.
m_PolyOuts=null,this.m_ActiveEdges=null},t.ClipperBase.horizontal=-9007199254740992,t.ClipperBase.Skip=-2,t.ClipperBase.Unassigned=-1,t.ClipperBase.tolerance=1e-20,t.ClipperBase.loRange=47453132,t.ClipperBase.
hiRange=0xfffffffffffff,t.ClipperBase.near_zero=function(e){return e>-t.ClipperBase.tolerance&&e<t.ClipperBase.tolerance},t.ClipperBase.IsHorizontal=function(e){return e.Delta.Y===0},t.ClipperBase.prototype.
PointIsVertex=function(e,i){var r=i;do{if(t.IntPoint.op_Equality(r.Pt,e))return!0;r=r.Next}while(r!==i);return!1},t.ClipperBase.prototype.PointOnLineSegment=function(e,i,r,s){return s?e.X===i.X&&e.Y===
i.Y||e.X===r.X&&e.Y===r.Y||e.X>i.X==e.X<r.X&&e.Y>i.Y==e.Y<r.Y&&U.op_Equality(U.Int128Mul(e.X-i.X,r.Y-i.Y),U.Int128Mul(r.X-i.X,e.Y-i.Y)):e.X===i.X&&e.Y===i.Y||e.X===r.X&&e.Y===r.Y||e.X>i.X==e.X<r.X&&e.
Y>i.Y==e.Y<r.Y&&(e.X-i.X)*(r.Y-i.Y)===(r.X-i.X)*(e.Y-i.Y)},t.ClipperBase.prototype.PointOnPolygon=function(e,i,r){for(var s=i;;){if(this.PointOnLineSegment(e,s.Pt,s.Next.Pt,r))return!0;if(s=s.Next,s===
i)break}return!1},t.ClipperBase.prototype.SlopesEqual=t.ClipperBase.SlopesEqual=function(){var e=arguments,i=e.length,r,s,o,p,d,y,P;return i===3?(r=e[0],s=e[1],P=e[2],P?U.op_Equality(U.Int128Mul(r.Delta.
Y,s.Delta.X),U.Int128Mul(r.Delta.X,s.Delta.Y)):t.Cast_Int64(r.Delta.Y*s.Delta.X)===t.Cast_Int64(r.Delta.X*s.Delta.Y)):i===4?(o=e[0],p=e[1],d=e[2],P=e[3],P?U.op_Equality(U.Int128Mul(o.Y-p.Y,p.X-d.X),U.
Int128Mul(o.X-p.X,p.Y-d.Y)):t.Cast_Int64((o.Y-p.Y)*(p.X-d.X))-t.Cast_Int64((o.X-p.X)*(p.Y-d.Y))===0):(o=e[0],p=e[1],d=e[2],y=e[3],P=e[4],P?U.op_Equality(U.Int128Mul(o.Y-p.Y,d.X-y.X),U.Int128Mul(o.X-p.
X,d.Y-y.Y)):t.Cast_Int64((o.Y-p.Y)*(d.X-y.X))-t.Cast_Int64((o.X-p.X)*(d.Y-y.Y))===0)},t.ClipperBase.SlopesEqual3=function(e,i,r){return r?U.op_Equality(U.Int128Mul(e.Delta.Y,i.Delta.X),U.Int128Mul(e.Delta.
X,i.Delta.Y)):t.Cast_Int64(e.Delta.Y*i.Delta.X)===t.Cast_Int64(e.Delta.X*i.Delta.Y)},t.ClipperBase.SlopesEqual4=function(e,i,r,s){return s?U.op_Equality(U.Int128Mul(e.Y-i.Y,i.X-r.X),U.Int128Mul(e.X-i.
X,i.Y-r.Y)):t.Cast_Int64((e.Y-i.Y)*(i.X-r.X))-t.Cast_Int64((e.X-i.X)*(i.Y-r.Y))===0},t.ClipperBase.SlopesEqual5=function(e,i,r,s,o){return o?U.op_Equality(U.Int128Mul(e.Y-i.Y,r.X-s.X),U.Int128Mul(e.X-
i.X,r.Y-s.Y)):t.Cast_Int64((e.Y-i.Y)*(r.X-s.X))-t.Cast_Int64((e.X-i.X)*(r.Y-s.Y))===0},t.ClipperBase.prototype.Clear=function(){this.DisposeLocalMinimaList();for(var e=0,i=this.m_edges.length;e<i;++e){
for(var r=0,s=this.m_edges[e].length;r<s;++r)this.m_edges[e][r]=null;t.Clear(this.m_edges[e])}t.Clear(this.m_edges),this.m_UseFullRange=!1,this.m_HasOpenPaths=!1},t.ClipperBase.prototype.DisposeLocalMinimaList=
function(){for(;this.m_MinimaList!==null;){var e=this.m_MinimaList.Next;this.m_MinimaList=null,this.m_MinimaList=e}this.m_CurrentLM=null},t.ClipperBase.prototype.RangeTest=function(e,i){i.Value?(e.X>t.
ClipperBase.hiRange||e.Y>t.ClipperBase.hiRange||-e.X>t.ClipperBase.hiRange||-e.Y>t.ClipperBase.hiRange)&&t.Error("Coordinate outside allowed range in RangeTest()."):(e.X>t.ClipperBase.loRange||e.Y>t.ClipperBase.
loRange||-e.X>t.ClipperBase.loRange||-e.Y>t.ClipperBase.loRange)&&(i.Value=!0,this.RangeTest(e,i))},t.ClipperBase.prototype.InitEdge=function(e,i,r,s){e.Next=i,e.Prev=r,e.Curr.X=s.X,e.Curr.Y=s.Y,t.use_xyz&&
(e.Curr.Z=s.Z),e.OutIdx=-1},t.ClipperBase.prototype.InitEdge2=function(e,i){e.Curr.Y>=e.Next.Curr.Y?(e.Bot.X=e.Curr.X,e.Bot.Y=e.Curr.Y,t.use_xyz&&(e.Bot.Z=e.Curr.Z),e.Top.X=e.Next.Curr.X,e.Top.Y=e.Next.
Curr.Y,t.use_xyz&&(e.Top.Z=e.Next.Curr.Z)):(e.Top.X=e.Curr.X,e.Top.Y=e.Curr.Y,t.use_xyz&&(e.Top.Z=e.Curr.Z),e.Bot.X=e.Next.Curr.X,e.Bot.Y=e.Next.Curr.Y,t.use_xyz&&(e.Bot.Z=e.Next.Curr.Z)),this.SetDx(e),
e.PolyTyp=i},t.ClipperBase.prototype.FindNextLocMin=function(e){for(var i;;){for(;t.IntPoint.op_Inequality(e.Bot,e.Prev.Bot)||t.IntPoint.op_Equality(e.Curr,e.Top);)e=e.Next;if(e.Dx!==t.ClipperBase.horizontal&&
e.Prev.Dx!==t.ClipperBase.horizontal)break;for(;e.Prev.Dx===t.ClipperBase.horizontal;)e=e.Prev;for(i=e;e.Dx===t.ClipperBase.horizontal;)e=e.Next;if(e.Top.Y!==e.Prev.Bot.Y){i.Prev.Bot.X<e.Bot.X&&(e=i);
break}}return e},t.ClipperBase.prototype.ProcessBound=function(e,i){var r,s=e,o;if(s.OutIdx===t.ClipperBase.Skip){if(e=s,i){for(;e.Top.Y===e.Next.Bot.Y;)e=e.Next;for(;e!==s&&e.Dx===t.ClipperBase.horizontal;)
e=e.Prev}else{for(;e.Top.Y===e.Prev.Bot.Y;)e=e.Prev;for(;e!==s&&e.Dx===t.ClipperBase.horizontal;)e=e.Next}if(e===s)i?s=e.Next:s=e.Prev;else{i?e=s.Next:e=s.Prev;var p=new t.LocalMinima;p.Next=null,p.Y=
e.Bot.Y,p.LeftBound=null,p.RightBound=e,e.WindDelta=0,s=this.ProcessBound(e,i),this.InsertLocalMinima(p)}return s}if(e.Dx===t.ClipperBase.horizontal&&(i?r=e.Prev:r=e.Next,r.Dx===t.ClipperBase.horizontal?
r.Bot.X!==e.Bot.X&&r.Top.X!==e.Bot.X&&this.ReverseHorizontal(e):r.Bot.X!==e.Bot.X&&this.ReverseHorizontal(e)),r=e,i){for(;s.Top.Y===s.Next.Bot.Y&&s.Next.OutIdx!==t.ClipperBase.Skip;)s=s.Next;if(s.Dx===
t.ClipperBase.horizontal&&s.Next.OutIdx!==t.ClipperBase.Skip){for(o=s;o.Prev.Dx===t.ClipperBase.horizontal;)o=o.Prev;o.Prev.Top.X>s.Next.Top.X&&(s=o.Prev)}for(;e!==s;)e.NextInLML=e.Next,e.Dx===t.ClipperBase.
horizontal&&e!==r&&e.Bot.X!==e.Prev.Top.X&&this.ReverseHorizontal(e),e=e.Next;e.Dx===t.ClipperBase.horizontal&&e!==r&&e.Bot.X!==e.Prev.Top.X&&this.ReverseHorizontal(e),s=s.Next}else{for(;s.Top.Y===s.Prev.
Bot.Y&&s.Prev.OutIdx!==t.ClipperBase.Skip;)s=s.Prev;if(s.Dx===t.ClipperBase.horizontal&&s.Prev.OutIdx!==t.ClipperBase.Skip){for(o=s;o.Next.Dx===t.ClipperBase.horizontal;)o=o.Next;(o.Next.Top.X===s.Prev.
Top.X||o.Next.Top.X>s.Prev.Top.X)&&(s=o.Next)}for(;e!==s;)e.NextInLML=e.Prev,e.Dx===t.ClipperBase.horizontal&&e!==r&&e.Bot.X!==e.Next.Top.X&&this.ReverseHorizontal(e),e=e.Prev;e.Dx===t.ClipperBase.horizontal&&
e!==r&&e.Bot.X!==e.Next.Top.X&&this.ReverseHorizontal(e),s=s.Prev}return s},t.ClipperBase.prototype.AddPath=function(e,i,r){t.use_lines?!r&&i===t.PolyType.ptClip&&t.Error("AddPath: Open paths must be \
subject."):r||t.Error("AddPath: Open paths have been disabled.");var s=e.length-1;if(r)for(;s>0&&t.IntPoint.op_Equality(e[s],e[0]);)--s;for(;s>0&&t.IntPoint.op_Equality(e[s],e[s-1]);)--s;if(r&&s<2||!r&&
s<1)return!1;for(var o=new Array,p=0;p<=s;p++)o.push(new t.TEdge);var d=!0;o[1].Curr.X=e[1].X,o[1].Curr.Y=e[1].Y,t.use_xyz&&(o[1].Curr.Z=e[1].Z);var y={Value:this.m_UseFullRange};this.RangeTest(e[0],y),
this.m_UseFullRange=y.Value,y.Value=this.m_UseFullRange,this.RangeTest(e[s],y),this.m_UseFullRange=y.Value,this.InitEdge(o[0],o[1],o[s],e[0]),this.InitEdge(o[s],o[0],o[s-1],e[s]);for(var p=s-1;p>=1;--p)
y.Value=this.m_UseFullRange,this.RangeTest(e[p],y),this.m_UseFullRange=y.Value,this.InitEdge(o[p],o[p+1],o[p-1],e[p]);for(var P=o[0],C=P,T=P;;){if(C.Curr===C.Next.Curr&&(r||C.Next!==P)){if(C===C.Next)
break;C===P&&(P=C.Next),C=this.RemoveEdge(C),T=C;continue}if(C.Prev===C.Next)break;if(r&&t.ClipperBase.SlopesEqual4(C.Prev.Curr,C.Curr,C.Next.Curr,this.m_UseFullRange)&&(!this.PreserveCollinear||!this.
Pt2IsBetweenPt1AndPt3(C.Prev.Curr,C.Curr,C.Next.Curr))){C===P&&(P=C.Next),C=this.RemoveEdge(C),C=C.Prev,T=C;continue}if(C=C.Next,C===T||!r&&C.Next===P)break}if(!r&&C===C.Next||r&&C.Prev===C.Next)return!1;
r||(this.m_HasOpenPaths=!0,P.Prev.OutIdx=t.ClipperBase.Skip),C=P;do this.InitEdge2(C,i),C=C.Next,d&&C.Curr.Y!==P.Curr.Y&&(d=!1);while(C!==P);if(d){if(r)return!1;C.Prev.OutIdx=t.ClipperBase.Skip;var I=new t.
LocalMinima;for(I.Next=null,I.Y=C.Bot.Y,I.LeftBound=null,I.RightBound=C,I.RightBound.Side=t.EdgeSide.esRight,I.RightBound.WindDelta=0;C.Bot.X!==C.Prev.Top.X&&this.ReverseHorizontal(C),C.Next.OutIdx!==
t.ClipperBase.Skip;)C.NextInLML=C.Next,C=C.Next;return this.InsertLocalMinima(I),this.m_edges.push(o),!0}this.m_edges.push(o);var Y,z=null;for(t.IntPoint.op_Equality(C.Prev.Bot,C.Prev.Top)&&(C=C.Next);C=
this.FindNextLocMin(C),C!==z;){z===null&&(z=C);var I=new t.LocalMinima;I.Next=null,I.Y=C.Bot.Y,C.Dx<C.Prev.Dx?(I.LeftBound=C.Prev,I.RightBound=C,Y=!1):(I.LeftBound=C,I.RightBound=C.Prev,Y=!0),I.LeftBound.
Side=t.EdgeSide.esLeft,I.RightBound.Side=t.EdgeSide.esRight,r?I.LeftBound.Next===I.RightBound?I.LeftBound.WindDelta=-1:I.LeftBound.WindDelta=1:I.LeftBound.WindDelta=0,I.RightBound.WindDelta=-I.LeftBound.
WindDelta,C=this.ProcessBound(I.LeftBound,Y),C.OutIdx===t.ClipperBase.Skip&&(C=this.ProcessBound(C,Y));var q=this.ProcessBound(I.RightBound,!Y);q.OutIdx===t.ClipperBase.Skip&&(q=this.ProcessBound(q,!Y)),
I.LeftBound.OutIdx===t.ClipperBase.Skip?I.LeftBound=null:I.RightBound.OutIdx===t.ClipperBase.Skip&&(I.RightBound=null),this.InsertLocalMinima(I),Y||(C=q)}return!0},t.ClipperBase.prototype.AddPaths=function(e,i,r){
for(var s=!1,o=0,p=e.length;o<p;++o)this.AddPath(e[o],i,r)&&(s=!0);return s},t.ClipperBase.prototype.Pt2IsBetweenPt1AndPt3=function(e,i,r){return t.IntPoint.op_Equality(e,r)||t.IntPoint.op_Equality(e,
i)||t.IntPoint.op_Equality(r,i)?!1:e.X!==r.X?i.X>e.X==i.X<r.X:i.Y>e.Y==i.Y<r.Y},t.ClipperBase.prototype.RemoveEdge=function(e){e.Prev.Next=e.Next,e.Next.Prev=e.Prev;var i=e.Next;return e.Prev=null,i},
t.ClipperBase.prototype.SetDx=function(e){e.Delta.X=e.Top.X-e.Bot.X,e.Delta.Y=e.Top.Y-e.Bot.Y,e.Delta.Y===0?e.Dx=t.ClipperBase.horizontal:e.Dx=e.Delta.X/e.Delta.Y},t.ClipperBase.prototype.InsertLocalMinima=
function(e){if(this.m_MinimaList===null)this.m_MinimaList=e;else if(e.Y>=this.m_MinimaList.Y)e.Next=this.m_MinimaList,this.m_MinimaList=e;else{for(var i=this.m_MinimaList;i.Next!==null&&e.Y<i.Next.Y;)
i=i.Next;e.Next=i.Next,i.Next=e}},t.ClipperBase.prototype.PopLocalMinima=function(e,i){return i.v=this.m_CurrentLM,this.m_CurrentLM!==null&&this.m_CurrentLM.Y===e?(this.m_CurrentLM=this.m_CurrentLM.Next,
!0):!1},t.ClipperBase.prototype.ReverseHorizontal=function(e){var i=e.Top.X;e.Top.X=e.Bot.X,e.Bot.X=i,t.use_xyz&&(i=e.Top.Z,e.Top.Z=e.Bot.Z,e.Bot.Z=i)},t.ClipperBase.prototype.Reset=function(){if(this.
m_CurrentLM=this.m_MinimaList,this.m_CurrentLM!==null){this.m_Scanbeam=null;for(var e=this.m_MinimaList;e!==null;){this.InsertScanbeam(e.Y);var i=e.LeftBound;i!==null&&(i.Curr.X=i.Bot.X,i.Curr.Y=i.Bot.
Y,t.use_xyz&&(i.Curr.Z=i.Bot.Z),i.OutIdx=t.ClipperBase.Unassigned),i=e.RightBound,i!==null&&(i.Curr.X=i.Bot.X,i.Curr.Y=i.Bot.Y,t.use_xyz&&(i.Curr.Z=i.Bot.Z),i.OutIdx=t.ClipperBase.Unassigned),e=e.Next}
this.m_ActiveEdges=null}},t.ClipperBase.prototype.InsertScanbeam=function(e){if(this.m_Scanbeam===null)this.m_Scanbeam=new t.Scanbeam,this.m_Scanbeam.Next=null,this.m_Scanbeam.Y=e;else if(e>this.m_Scanbeam.
Y){var i=new t.Scanbeam;i.Y=e,i.Next=this.m_Scanbeam,this.m_Scanbeam=i}else{for(var r=this.m_Scanbeam;r.Next!==null&&e<=r.Next.Y;)r=r.Next;if(e===r.Y)return;var s=new t.Scanbeam;s.Y=e,s.Next=r.Next,r.
Next=s}},t.ClipperBase.prototype.PopScanbeam=function(e){return this.m_Scanbeam===null?(e.v=0,!1):(e.v=this.m_Scanbeam.Y,this.m_Scanbeam=this.m_Scanbeam.Next,!0)},t.ClipperBase.prototype.LocalMinimaPending=
function(){return this.m_CurrentLM!==null},t.ClipperBase.prototype.CreateOutRec=function(){var e=new t.OutRec;return e.Idx=t.ClipperBase.Unassigned,e.IsHole=!1,e.IsOpen=!1,e.FirstLeft=null,e.Pts=null,
e.BottomPt=null,e.PolyNode=null,this.m_PolyOuts.push(e),e.Idx=this.m_PolyOuts.length-1,e},t.ClipperBase.prototype.DisposeOutRec=function(e){var i=this.m_PolyOuts[e];i.Pts=null,i=null,this.m_PolyOuts[e]=
null},t.ClipperBase.prototype.UpdateEdgeIntoAEL=function(e){e.NextInLML===null&&t.Error("UpdateEdgeIntoAEL: invalid call");var i=e.PrevInAEL,r=e.NextInAEL;return e.NextInLML.OutIdx=e.OutIdx,i!==null?i.
NextInAEL=e.NextInLML:this.m_ActiveEdges=e.NextInLML,r!==null&&(r.PrevInAEL=e.NextInLML),e.NextInLML.Side=e.Side,e.NextInLML.WindDelta=e.WindDelta,e.NextInLML.WindCnt=e.WindCnt,e.NextInLML.WindCnt2=e.
WindCnt2,e=e.NextInLML,e.Curr.X=e.Bot.X,e.Curr.Y=e.Bot.Y,e.PrevInAEL=i,e.NextInAEL=r,t.ClipperBase.IsHorizontal(e)||this.InsertScanbeam(e.Top.Y),e},t.ClipperBase.prototype.SwapPositionsInAEL=function(e,i){
if(!(e.NextInAEL===e.PrevInAEL||i.NextInAEL===i.PrevInAEL)){if(e.NextInAEL===i){var r=i.NextInAEL;r!==null&&(r.PrevInAEL=e);var s=e.PrevInAEL;s!==null&&(s.NextInAEL=i),i.PrevInAEL=s,i.NextInAEL=e,e.PrevInAEL=
i,e.NextInAEL=r}else if(i.NextInAEL===e){var o=e.NextInAEL;o!==null&&(o.PrevInAEL=i);var p=i.PrevInAEL;p!==null&&(p.NextInAEL=e),e.PrevInAEL=p,e.NextInAEL=i,i.PrevInAEL=e,i.NextInAEL=o}else{var d=e.NextInAEL,
y=e.PrevInAEL;e.NextInAEL=i.NextInAEL,e.NextInAEL!==null&&(e.NextInAEL.PrevInAEL=e),e.PrevInAEL=i.PrevInAEL,e.PrevInAEL!==null&&(e.PrevInAEL.NextInAEL=e),i.NextInAEL=d,i.NextInAEL!==null&&(i.NextInAEL.
PrevInAEL=i),i.PrevInAEL=y,i.PrevInAEL!==null&&(i.PrevInAEL.NextInAEL=i)}e.PrevInAEL===null?this.m_ActiveEdges=e:i.PrevInAEL===null&&(this.m_ActiveEdges=i)}},t.ClipperBase.prototype.DeleteFromAEL=function(e){
var i=e.PrevInAEL,r=e.NextInAEL;i===null&&r===null&&e!==this.m_ActiveEdges||(i!==null?i.NextInAEL=r:this.m_ActiveEdges=r,r!==null&&(r.PrevInAEL=i),e.NextInAEL=null,e.PrevInAEL=null)},t.Clipper=function(e){
typeof e>"u"&&(e=0),this.m_PolyOuts=null,this.m_ClipType=t.ClipType.ctIntersection,this.m_Scanbeam=null,this.m_Maxima=null,this.m_ActiveEdges=null,this.m_SortedEdges=null,this.m_IntersectList=null,this.
m_IntersectNodeComparer=null,this.m_ExecuteLocked=!1,this.m_ClipFillType=t.PolyFillType.pftEvenOdd,this.m_SubjFillType=t.PolyFillType.pftEvenOdd,this.m_Joins=null,this.m_GhostJoins=null,this.m_UsingPolyTree=
!1,this.ReverseSolution=!1,this.StrictlySimple=!1,t.ClipperBase.call(this),this.m_Scanbeam=null,this.m_Maxima=null,this.m_ActiveEdges=null,this.m_SortedEdges=null,this.m_IntersectList=new Array,this.m_IntersectNodeComparer=
t.MyIntersectNodeSort.Compare,this.m_ExecuteLocked=!1,this.m_UsingPolyTree=!1,this.m_PolyOuts=new Array,this.m_Joins=new Array,this.m_GhostJoins=new Array,this.ReverseSolution=(1&e)!==0,this.StrictlySimple=
(2&e)!==0,this.PreserveCollinear=(4&e)!==0,t.use_xyz&&(this.ZFillFunction=null)},t.Clipper.ioReverseSolution=1,t.Clipper.ioStrictlySimple=2,t.Clipper.ioPreserveCollinear=4,t.Clipper.prototype.Clear=function(){
this.m_edges.length!==0&&(this.DisposeAllPolyPts(),t.ClipperBase.prototype.Clear.call(this))},t.Clipper.prototype.InsertMaxima=function(e){var i=new t.Maxima;if(i.X=e,this.m_Maxima===null)this.m_Maxima=
i,this.m_Maxima.Next=null,this.m_Maxima.Prev=null;else if(e<this.m_Maxima.X)i.Next=this.m_Maxima,i.Prev=null,this.m_Maxima=i;else{for(var r=this.m_Maxima;r.Next!==null&&e>=r.Next.X;)r=r.Next;if(e===r.
X)return;i.Next=r.Next,i.Prev=r,r.Next!==null&&(r.Next.Prev=i),r.Next=i}},t.Clipper.prototype.Execute=function(){var e=arguments,i=e.length,r=e[1]instanceof t.PolyTree;if(i===4&&!r){var s=e[0],o=e[1],
p=e[2],d=e[3];if(this.m_ExecuteLocked)return!1;this.m_HasOpenPaths&&t.Error("Error: PolyTree struct is needed for open path clipping."),this.m_ExecuteLocked=!0,t.Clear(o),this.m_SubjFillType=p,this.m_ClipFillType=
d,this.m_ClipType=s,this.m_UsingPolyTree=!1;try{var y=this.ExecuteInternal();y&&this.BuildResult(o)}finally{this.DisposeAllPolyPts(),this.m_ExecuteLocked=!1}return y}else if(i===4&&r){var s=e[0],P=e[1],
p=e[2],d=e[3];if(this.m_ExecuteLocked)return!1;this.m_ExecuteLocked=!0,this.m_SubjFillType=p,this.m_ClipFillType=d,this.m_ClipType=s,this.m_UsingPolyTree=!0;try{var y=this.ExecuteInternal();y&&this.BuildResult2(
P)}finally{this.DisposeAllPolyPts(),this.m_ExecuteLocked=!1}return y}else if(i===2&&!r){var s=e[0],o=e[1];return this.Execute(s,o,t.PolyFillType.pftEvenOdd,t.PolyFillType.pftEvenOdd)}else if(i===2&&r){
var s=e[0],P=e[1];return this.Execute(s,P,t.PolyFillType.pftEvenOdd,t.PolyFillType.pftEvenOdd)}},t.Clipper.prototype.FixHoleLinkage=function(e){if(!(e.FirstLeft===null||e.IsHole!==e.FirstLeft.IsHole&&
e.FirstLeft.Pts!==null)){for(var i=e.FirstLeft;i!==null&&(i.IsHole===e.IsHole||i.Pts===null);)i=i.FirstLeft;e.FirstLeft=i}},t.Clipper.prototype.ExecuteInternal=function(){try{this.Reset(),this.m_SortedEdges=
null,this.m_Maxima=null;var e={},i={};if(!this.PopScanbeam(e))return!1;for(this.InsertLocalMinimaIntoAEL(e.v);this.PopScanbeam(i)||this.LocalMinimaPending();){if(this.ProcessHorizontals(),this.m_GhostJoins.
length=0,!this.ProcessIntersections(i.v))return!1;this.ProcessEdgesAtTopOfScanbeam(i.v),e.v=i.v,this.InsertLocalMinimaIntoAEL(e.v)}var r,s,o;for(s=0,o=this.m_PolyOuts.length;s<o;s++)r=this.m_PolyOuts[s],
!(r.Pts===null||r.IsOpen)&&(r.IsHole^this.ReverseSolution)==this.Area$1(r)>0&&this.ReversePolyPtLinks(r.Pts);for(this.JoinCommonEdges(),s=0,o=this.m_PolyOuts.length;s<o;s++)r=this.m_PolyOuts[s],r.Pts!==
null&&(r.IsOpen?this.FixupOutPolyline(r):this.FixupOutPolygon(r));return this.StrictlySimple&&this.DoSimplePolygons(),!0}finally{this.m_Joins.length=0,this.m_GhostJoins.length=0}},t.Clipper.prototype.
DisposeAllPolyPts=function(){for(var e=0,i=this.m_PolyOuts.length;e<i;++e)this.DisposeOutRec(e);t.Clear(this.m_PolyOuts)},t.Clipper.prototype.AddJoin=function(e,i,r){var s=new t.Join;s.OutPt1=e,s.OutPt2=
i,s.OffPt.X=r.X,s.OffPt.Y=r.Y,t.use_xyz&&(s.OffPt.Z=r.Z),this.m_Joins.push(s)},t.Clipper.prototype.AddGhostJoin=function(e,i){var r=new t.Join;r.OutPt1=e,r.OffPt.X=i.X,r.OffPt.Y=i.Y,t.use_xyz&&(r.OffPt.
Z=i.Z),this.m_GhostJoins.push(r)},t.Clipper.prototype.SetZ=function(e,i,r){if(this.ZFillFunction!==null){if(e.Z!==0||this.ZFillFunction===null)return;t.IntPoint.op_Equality(e,i.Bot)?e.Z=i.Bot.Z:t.IntPoint.
op_Equality(e,i.Top)?e.Z=i.Top.Z:t.IntPoint.op_Equality(e,r.Bot)?e.Z=r.Bot.Z:t.IntPoint.op_Equality(e,r.Top)?e.Z=r.Top.Z:this.ZFillFunction(i.Bot,i.Top,r.Bot,r.Top,e)}},t.Clipper.prototype.InsertLocalMinimaIntoAEL=
function(e){for(var i={},r,s;this.PopLocalMinima(e,i);){r=i.v.LeftBound,s=i.v.RightBound;var o=null;if(r===null?(this.InsertEdgeIntoAEL(s,null),this.SetWindingCount(s),this.IsContributing(s)&&(o=this.
AddOutPt(s,s.Bot))):s===null?(this.InsertEdgeIntoAEL(r,null),this.SetWindingCount(r),this.IsContributing(r)&&(o=this.AddOutPt(r,r.Bot)),this.InsertScanbeam(r.Top.Y)):(this.InsertEdgeIntoAEL(r,null),this.
InsertEdgeIntoAEL(s,r),this.SetWindingCount(r),s.WindCnt=r.WindCnt,s.WindCnt2=r.WindCnt2,this.IsContributing(r)&&(o=this.AddLocalMinPoly(r,s,r.Bot)),this.InsertScanbeam(r.Top.Y)),s!==null&&(t.ClipperBase.
IsHorizontal(s)?(s.NextInLML!==null&&this.InsertScanbeam(s.NextInLML.Top.Y),this.AddEdgeToSEL(s)):this.InsertScanbeam(s.Top.Y)),!(r===null||s===null)){if(o!==null&&t.ClipperBase.IsHorizontal(s)&&this.
m_GhostJoins.length>0&&s.WindDelta!==0)for(var p=0,d=this.m_GhostJoins.length;p<d;p++){var y=this.m_GhostJoins[p];this.HorzSegmentsOverlap(y.OutPt1.Pt.X,y.OffPt.X,s.Bot.X,s.Top.X)&&this.AddJoin(y.OutPt1,
o,y.OffPt)}if(r.OutIdx>=0&&r.PrevInAEL!==null&&r.PrevInAEL.Curr.X===r.Bot.X&&r.PrevInAEL.OutIdx>=0&&t.ClipperBase.SlopesEqual5(r.PrevInAEL.Curr,r.PrevInAEL.Top,r.Curr,r.Top,this.m_UseFullRange)&&r.WindDelta!==
0&&r.PrevInAEL.WindDelta!==0){var P=this.AddOutPt(r.PrevInAEL,r.Bot);this.AddJoin(o,P,r.Top)}if(r.NextInAEL!==s){if(s.OutIdx>=0&&s.PrevInAEL.OutIdx>=0&&t.ClipperBase.SlopesEqual5(s.PrevInAEL.Curr,s.PrevInAEL.
Top,s.Curr,s.Top,this.m_UseFullRange)&&s.WindDelta!==0&&s.PrevInAEL.WindDelta!==0){var P=this.AddOutPt(s.PrevInAEL,s.Bot);this.AddJoin(o,P,s.Top)}var C=r.NextInAEL;if(C!==null)for(;C!==s;)this.IntersectEdges(
s,C,r.Curr),C=C.NextInAEL}}}},t.Clipper.prototype.InsertEdgeIntoAEL=function(e,i){if(this.m_ActiveEdges===null)e.PrevInAEL=null,e.NextInAEL=null,this.m_ActiveEdges=e;else if(i===null&&this.E2InsertsBeforeE1(
this.m_ActiveEdges,e))e.PrevInAEL=null,e.NextInAEL=this.m_ActiveEdges,this.m_ActiveEdges.PrevInAEL=e,this.m_ActiveEdges=e;else{for(i===null&&(i=this.m_ActiveEdges);i.NextInAEL!==null&&!this.E2InsertsBeforeE1(
i.NextInAEL,e);)i=i.NextInAEL;e.NextInAEL=i.NextInAEL,i.NextInAEL!==null&&(i.NextInAEL.PrevInAEL=e),e.PrevInAEL=i,i.NextInAEL=e}},t.Clipper.prototype.E2InsertsBeforeE1=function(e,i){return i.Curr.X===
e.Curr.X?i.Top.Y>e.Top.Y?i.Top.X<t.Clipper.TopX(e,i.Top.Y):e.Top.X>t.Clipper.TopX(i,e.Top.Y):i.Curr.X<e.Curr.X},t.Clipper.prototype.IsEvenOddFillType=function(e){return e.PolyTyp===t.PolyType.ptSubject?
this.m_SubjFillType===t.PolyFillType.pftEvenOdd:this.m_ClipFillType===t.PolyFillType.pftEvenOdd},t.Clipper.prototype.IsEvenOddAltFillType=function(e){return e.PolyTyp===t.PolyType.ptSubject?this.m_ClipFillType===
t.PolyFillType.pftEvenOdd:this.m_SubjFillType===t.PolyFillType.pftEvenOdd},t.Clipper.prototype.IsContributing=function(e){var i,r;switch(e.PolyTyp===t.PolyType.ptSubject?(i=this.m_SubjFillType,r=this.
m_ClipFillType):(i=this.m_ClipFillType,r=this.m_SubjFillType),i){case t.PolyFillType.pftEvenOdd:if(e.WindDelta===0&&e.WindCnt!==1)return!1;break;case t.PolyFillType.pftNonZero:if(Math.abs(e.WindCnt)!==
1)return!1;break;case t.PolyFillType.pftPositive:if(e.WindCnt!==1)return!1;break;default:if(e.WindCnt!==-1)return!1;break}switch(this.m_ClipType){case t.ClipType.ctIntersection:switch(r){case t.PolyFillType.
pftEvenOdd:case t.PolyFillType.pftNonZero:return e.WindCnt2!==0;case t.PolyFillType.pftPositive:return e.WindCnt2>0;default:return e.WindCnt2<0}case t.ClipType.ctUnion:switch(r){case t.PolyFillType.pftEvenOdd:case t.
PolyFillType.pftNonZero:return e.WindCnt2===0;case t.PolyFillType.pftPositive:return e.WindCnt2<=0;default:return e.WindCnt2>=0}case t.ClipType.ctDifference:if(e.PolyTyp===t.PolyType.ptSubject)switch(r){case t.
PolyFillType.pftEvenOdd:case t.PolyFillType.pftNonZero:return e.WindCnt2===0;case t.PolyFillType.pftPositive:return e.WindCnt2<=0;default:return e.WindCnt2>=0}else switch(r){case t.PolyFillType.pftEvenOdd:case t.
PolyFillType.pftNonZero:return e.WindCnt2!==0;case t.PolyFillType.pftPositive:return e.WindCnt2>0;default:return e.WindCnt2<0}case t.ClipType.ctXor:if(e.WindDelta===0)switch(r){case t.PolyFillType.pftEvenOdd:case t.
PolyFillType.pftNonZero:return e.WindCnt2===0;case t.PolyFillType.pftPositive:return e.WindCnt2<=0;default:return e.WindCnt2>=0}else return!0}return!0},t.Clipper.prototype.SetWindingCount=function(e){
for(var i=e.PrevInAEL;i!==null&&(i.PolyTyp!==e.PolyTyp||i.WindDelta===0);)i=i.PrevInAEL;if(i===null){var r=e.PolyTyp===t.PolyType.ptSubject?this.m_SubjFillType:this.m_ClipFillType;e.WindDelta===0?e.WindCnt=
r===t.PolyFillType.pftNegative?-1:1:e.WindCnt=e.WindDelta,e.WindCnt2=0,i=this.m_ActiveEdges}else if(e.WindDelta===0&&this.m_ClipType!==t.ClipType.ctUnion)e.WindCnt=1,e.WindCnt2=i.WindCnt2,i=i.NextInAEL;else if(this.
IsEvenOddFillType(e)){if(e.WindDelta===0){for(var s=!0,o=i.PrevInAEL;o!==null;)o.PolyTyp===i.PolyTyp&&o.WindDelta!==0&&(s=!s),o=o.PrevInAEL;e.WindCnt=s?0:1}else e.WindCnt=e.WindDelta;e.WindCnt2=i.WindCnt2,
i=i.NextInAEL}else i.WindCnt*i.WindDelta<0?Math.abs(i.WindCnt)>1?i.WindDelta*e.WindDelta<0?e.WindCnt=i.WindCnt:e.WindCnt=i.WindCnt+e.WindDelta:e.WindCnt=e.WindDelta===0?1:e.WindDelta:e.WindDelta===0?e.
WindCnt=i.WindCnt<0?i.WindCnt-1:i.WindCnt+1:i.WindDelta*e.WindDelta<0?e.WindCnt=i.WindCnt:e.WindCnt=i.WindCnt+e.WindDelta,e.WindCnt2=i.WindCnt2,i=i.NextInAEL;if(this.IsEvenOddAltFillType(e))for(;i!==e;)
i.WindDelta!==0&&(e.WindCnt2=e.WindCnt2===0?1:0),i=i.NextInAEL;else for(;i!==e;)e.WindCnt2+=i.WindDelta,i=i.NextInAEL},t.Clipper.prototype.AddEdgeToSEL=function(e){this.m_SortedEdges===null?(this.m_SortedEdges=
e,e.PrevInSEL=null,e.NextInSEL=null):(e.NextInSEL=this.m_SortedEdges,e.PrevInSEL=null,this.m_SortedEdges.PrevInSEL=e,this.m_SortedEdges=e)},t.Clipper.prototype.PopEdgeFromSEL=function(e){if(e.v=this.m_SortedEdges,
e.v===null)return!1;var i=e.v;return this.m_SortedEdges=e.v.NextInSEL,this.m_SortedEdges!==null&&(this.m_SortedEdges.PrevInSEL=null),i.NextInSEL=null,i.PrevInSEL=null,!0},t.Clipper.prototype.CopyAELToSEL=
function(){var e=this.m_ActiveEdges;for(this.m_SortedEdges=e;e!==null;)e.PrevInSEL=e.PrevInAEL,e.NextInSEL=e.NextInAEL,e=e.NextInAEL},t.Clipper.prototype.SwapPositionsInSEL=function(e,i){if(!(e.NextInSEL===
null&&e.PrevInSEL===null)&&!(i.NextInSEL===null&&i.PrevInSEL===null)){if(e.NextInSEL===i){var r=i.NextInSEL;r!==null&&(r.PrevInSEL=e);var s=e.PrevInSEL;s!==null&&(s.NextInSEL=i),i.PrevInSEL=s,i.NextInSEL=
e,e.PrevInSEL=i,e.NextInSEL=r}else if(i.NextInSEL===e){var r=e.NextInSEL;r!==null&&(r.PrevInSEL=i);var s=i.PrevInSEL;s!==null&&(s.NextInSEL=e),e.PrevInSEL=s,e.NextInSEL=i,i.PrevInSEL=e,i.NextInSEL=r}else{
var r=e.NextInSEL,s=e.PrevInSEL;e.NextInSEL=i.NextInSEL,e.NextInSEL!==null&&(e.NextInSEL.PrevInSEL=e),e.PrevInSEL=i.PrevInSEL,e.PrevInSEL!==null&&(e.PrevInSEL.NextInSEL=e),i.NextInSEL=r,i.NextInSEL!==
null&&(i.NextInSEL.PrevInSEL=i),i.PrevInSEL=s,i.PrevInSEL!==null&&(i.PrevInSEL.NextInSEL=i)}e.PrevInSEL===null?this.m_SortedEdges=e:i.PrevInSEL===null&&(this.m_SortedEdges=i)}},t.Clipper.prototype.AddLocalMaxPoly=
function(e,i,r){this.AddOutPt(e,r),i.WindDelta===0&&this.AddOutPt(i,r),e.OutIdx===i.OutIdx?(e.OutIdx=-1,i.OutIdx=-1):e.OutIdx<i.OutIdx?this.AppendPolygon(e,i):this.AppendPolygon(i,e)},t.Clipper.prototype.
AddLocalMinPoly=function(e,i,r){var s,o,p;if(t.ClipperBase.IsHorizontal(i)||e.Dx>i.Dx?(s=this.AddOutPt(e,r),i.OutIdx=e.OutIdx,e.Side=t.EdgeSide.esLeft,i.Side=t.EdgeSide.esRight,o=e,o.PrevInAEL===i?p=i.
PrevInAEL:p=o.PrevInAEL):(s=this.AddOutPt(i,r),e.OutIdx=i.OutIdx,e.Side=t.EdgeSide.esRight,i.Side=t.EdgeSide.esLeft,o=i,o.PrevInAEL===e?p=e.PrevInAEL:p=o.PrevInAEL),p!==null&&p.OutIdx>=0&&p.Top.Y<r.Y&&
o.Top.Y<r.Y){var d=t.Clipper.TopX(p,r.Y),y=t.Clipper.TopX(o,r.Y);if(d===y&&o.WindDelta!==0&&p.WindDelta!==0&&t.ClipperBase.SlopesEqual5(new t.IntPoint2(d,r.Y),p.Top,new t.IntPoint2(y,r.Y),o.Top,this.m_UseFullRange)){
var P=this.AddOutPt(p,r);this.AddJoin(s,P,o.Top)}}return s},t.Clipper.prototype.AddOutPt=function(e,i){if(e.OutIdx<0){var r=this.CreateOutRec();r.IsOpen=e.WindDelta===0;var s=new t.OutPt;return r.Pts=
s,s.Idx=r.Idx,s.Pt.X=i.X,s.Pt.Y=i.Y,t.use_xyz&&(s.Pt.Z=i.Z),s.Next=s,s.Prev=s,r.IsOpen||this.SetHoleState(e,r),e.OutIdx=r.Idx,s}else{var r=this.m_PolyOuts[e.OutIdx],o=r.Pts,p=e.Side===t.EdgeSide.esLeft;
if(p&&t.IntPoint.op_Equality(i,o.Pt))return o;if(!p&&t.IntPoint.op_Equality(i,o.Prev.Pt))return o.Prev;var s=new t.OutPt;return s.Idx=r.Idx,s.Pt.X=i.X,s.Pt.Y=i.Y,t.use_xyz&&(s.Pt.Z=i.Z),s.Next=o,s.Prev=
o.Prev,s.Prev.Next=s,o.Prev=s,p&&(r.Pts=s),s}},t.Clipper.prototype.GetLastOutPt=function(e){var i=this.m_PolyOuts[e.OutIdx];return e.Side===t.EdgeSide.esLeft?i.Pts:i.Pts.Prev},t.Clipper.prototype.SwapPoints=
function(e,i){var r=new t.IntPoint1(e.Value);e.Value.X=i.Value.X,e.Value.Y=i.Value.Y,t.use_xyz&&(e.Value.Z=i.Value.Z),i.Value.X=r.X,i.Value.Y=r.Y,t.use_xyz&&(i.Value.Z=r.Z)},t.Clipper.prototype.HorzSegmentsOverlap=
function(e,i,r,s){var o;return e>i&&(o=e,e=i,i=o),r>s&&(o=r,r=s,s=o),e<s&&r<i},t.Clipper.prototype.SetHoleState=function(e,i){for(var r=e.PrevInAEL,s=null;r!==null;)r.OutIdx>=0&&r.WindDelta!==0&&(s===
null?s=r:s.OutIdx===r.OutIdx&&(s=null)),r=r.PrevInAEL;s===null?(i.FirstLeft=null,i.IsHole=!1):(i.FirstLeft=this.m_PolyOuts[s.OutIdx],i.IsHole=!i.FirstLeft.IsHole)},t.Clipper.prototype.GetDx=function(e,i){
return e.Y===i.Y?t.ClipperBase.horizontal:(i.X-e.X)/(i.Y-e.Y)},t.Clipper.prototype.FirstIsBottomPt=function(e,i){for(var r=e.Prev;t.IntPoint.op_Equality(r.Pt,e.Pt)&&r!==e;)r=r.Prev;var s=Math.abs(this.
GetDx(e.Pt,r.Pt));for(r=e.Next;t.IntPoint.op_Equality(r.Pt,e.Pt)&&r!==e;)r=r.Next;var o=Math.abs(this.GetDx(e.Pt,r.Pt));for(r=i.Prev;t.IntPoint.op_Equality(r.Pt,i.Pt)&&r!==i;)r=r.Prev;var p=Math.abs(this.
GetDx(i.Pt,r.Pt));for(r=i.Next;t.IntPoint.op_Equality(r.Pt,i.Pt)&&r!==i;)r=r.Next;var d=Math.abs(this.GetDx(i.Pt,r.Pt));return Math.max(s,o)===Math.max(p,d)&&Math.min(s,o)===Math.min(p,d)?this.Area(e)>
0:s>=p&&s>=d||o>=p&&o>=d},t.Clipper.prototype.GetBottomPt=function(e){for(var i=null,r=e.Next;r!==e;)r.Pt.Y>e.Pt.Y?(e=r,i=null):r.Pt.Y===e.Pt.Y&&r.Pt.X<=e.Pt.X&&(r.Pt.X<e.Pt.X?(i=null,e=r):r.Next!==e&&
r.Prev!==e&&(i=r)),r=r.Next;if(i!==null)for(;i!==r;)for(this.FirstIsBottomPt(r,i)||(e=i),i=i.Next;t.IntPoint.op_Inequality(i.Pt,e.Pt);)i=i.Next;return e},t.Clipper.prototype.GetLowermostRec=function(e,i){
e.BottomPt===null&&(e.BottomPt=this.GetBottomPt(e.Pts)),i.BottomPt===null&&(i.BottomPt=this.GetBottomPt(i.Pts));var r=e.BottomPt,s=i.BottomPt;return r.Pt.Y>s.Pt.Y?e:r.Pt.Y<s.Pt.Y?i:r.Pt.X<s.Pt.X?e:r.Pt.
X>s.Pt.X||r.Next===r?i:s.Next===s||this.FirstIsBottomPt(r,s)?e:i},t.Clipper.prototype.OutRec1RightOfOutRec2=function(e,i){do if(e=e.FirstLeft,e===i)return!0;while(e!==null);return!1},t.Clipper.prototype.
GetOutRec=function(e){for(var i=this.m_PolyOuts[e];i!==this.m_PolyOuts[i.Idx];)i=this.m_PolyOuts[i.Idx];return i},t.Clipper.prototype.AppendPolygon=function(e,i){var r=this.m_PolyOuts[e.OutIdx],s=this.
m_PolyOuts[i.OutIdx],o;this.OutRec1RightOfOutRec2(r,s)?o=s:this.OutRec1RightOfOutRec2(s,r)?o=r:o=this.GetLowermostRec(r,s);var p=r.Pts,d=p.Prev,y=s.Pts,P=y.Prev;e.Side===t.EdgeSide.esLeft?i.Side===t.EdgeSide.
esLeft?(this.ReversePolyPtLinks(y),y.Next=p,p.Prev=y,d.Next=P,P.Prev=d,r.Pts=P):(P.Next=p,p.Prev=P,y.Prev=d,d.Next=y,r.Pts=y):i.Side===t.EdgeSide.esRight?(this.ReversePolyPtLinks(y),d.Next=P,P.Prev=d,
y.Next=p,p.Prev=y):(d.Next=y,y.Prev=d,p.Prev=P,P.Next=p),r.BottomPt=null,o===s&&(s.FirstLeft!==r&&(r.FirstLeft=s.FirstLeft),r.IsHole=s.IsHole),s.Pts=null,s.BottomPt=null,s.FirstLeft=r;var C=e.OutIdx,T=i.
OutIdx;e.OutIdx=-1,i.OutIdx=-1;for(var I=this.m_ActiveEdges;I!==null;){if(I.OutIdx===T){I.OutIdx=C,I.Side=e.Side;break}I=I.NextInAEL}s.Idx=r.Idx},t.Clipper.prototype.ReversePolyPtLinks=function(e){if(e!==
null){var i,r;i=e;do r=i.Next,i.Next=i.Prev,i.Prev=r,i=r;while(i!==e)}},t.Clipper.SwapSides=function(e,i){var r=e.Side;e.Side=i.Side,i.Side=r},t.Clipper.SwapPolyIndexes=function(e,i){var r=e.OutIdx;e.
OutIdx=i.OutIdx,i.OutIdx=r},t.Clipper.prototype.IntersectEdges=function(e,i,r){var s=e.OutIdx>=0,o=i.OutIdx>=0;if(t.use_xyz&&this.SetZ(r,e,i),t.use_lines&&(e.WindDelta===0||i.WindDelta===0)){if(e.WindDelta===
0&&i.WindDelta===0)return;e.PolyTyp===i.PolyTyp&&e.WindDelta!==i.WindDelta&&this.m_ClipType===t.ClipType.ctUnion?e.WindDelta===0?o&&(this.AddOutPt(e,r),s&&(e.OutIdx=-1)):s&&(this.AddOutPt(i,r),o&&(i.OutIdx=
-1)):e.PolyTyp!==i.PolyTyp&&(e.WindDelta===0&&Math.abs(i.WindCnt)===1&&(this.m_ClipType!==t.ClipType.ctUnion||i.WindCnt2===0)?(this.AddOutPt(e,r),s&&(e.OutIdx=-1)):i.WindDelta===0&&Math.abs(e.WindCnt)===
1&&(this.m_ClipType!==t.ClipType.ctUnion||e.WindCnt2===0)&&(this.AddOutPt(i,r),o&&(i.OutIdx=-1)));return}if(e.PolyTyp===i.PolyTyp)if(this.IsEvenOddFillType(e)){var p=e.WindCnt;e.WindCnt=i.WindCnt,i.WindCnt=
p}else e.WindCnt+i.WindDelta===0?e.WindCnt=-e.WindCnt:e.WindCnt+=i.WindDelta,i.WindCnt-e.WindDelta===0?i.WindCnt=-i.WindCnt:i.WindCnt-=e.WindDelta;else this.IsEvenOddFillType(i)?e.WindCnt2=e.WindCnt2===
0?1:0:e.WindCnt2+=i.WindDelta,this.IsEvenOddFillType(e)?i.WindCnt2=i.WindCnt2===0?1:0:i.WindCnt2-=e.WindDelta;var d,y,P,C;e.PolyTyp===t.PolyType.ptSubject?(d=this.m_SubjFillType,P=this.m_ClipFillType):
(d=this.m_ClipFillType,P=this.m_SubjFillType),i.PolyTyp===t.PolyType.ptSubject?(y=this.m_SubjFillType,C=this.m_ClipFillType):(y=this.m_ClipFillType,C=this.m_SubjFillType);var T,I;switch(d){case t.PolyFillType.
pftPositive:T=e.WindCnt;break;case t.PolyFillType.pftNegative:T=-e.WindCnt;break;default:T=Math.abs(e.WindCnt);break}switch(y){case t.PolyFillType.pftPositive:I=i.WindCnt;break;case t.PolyFillType.pftNegative:
I=-i.WindCnt;break;default:I=Math.abs(i.WindCnt);break}if(s&&o)T!==0&&T!==1||I!==0&&I!==1||e.PolyTyp!==i.PolyTyp&&this.m_ClipType!==t.ClipType.ctXor?this.AddLocalMaxPoly(e,i,r):(this.AddOutPt(e,r),this.
AddOutPt(i,r),t.Clipper.SwapSides(e,i),t.Clipper.SwapPolyIndexes(e,i));else if(s)(I===0||I===1)&&(this.AddOutPt(e,r),t.Clipper.SwapSides(e,i),t.Clipper.SwapPolyIndexes(e,i));else if(o)(T===0||T===1)&&
(this.AddOutPt(i,r),t.Clipper.SwapSides(e,i),t.Clipper.SwapPolyIndexes(e,i));else if((T===0||T===1)&&(I===0||I===1)){var Y,z;switch(P){case t.PolyFillType.pftPositive:Y=e.WindCnt2;break;case t.PolyFillType.
pftNegative:Y=-e.WindCnt2;break;default:Y=Math.abs(e.WindCnt2);break}switch(C){case t.PolyFillType.pftPositive:z=i.WindCnt2;break;case t.PolyFillType.pftNegative:z=-i.WindCnt2;break;default:z=Math.abs(
i.WindCnt2);break}if(e.PolyTyp!==i.PolyTyp)this.AddLocalMinPoly(e,i,r);else if(T===1&&I===1)switch(this.m_ClipType){case t.ClipType.ctIntersection:Y>0&&z>0&&this.AddLocalMinPoly(e,i,r);break;case t.ClipType.
ctUnion:Y<=0&&z<=0&&this.AddLocalMinPoly(e,i,r);break;case t.ClipType.ctDifference:(e.PolyTyp===t.PolyType.ptClip&&Y>0&&z>0||e.PolyTyp===t.PolyType.ptSubject&&Y<=0&&z<=0)&&this.AddLocalMinPoly(e,i,r);
break;case t.ClipType.ctXor:this.AddLocalMinPoly(e,i,r);break}else t.Clipper.SwapSides(e,i)}},t.Clipper.prototype.DeleteFromSEL=function(e){var i=e.PrevInSEL,r=e.NextInSEL;i===null&&r===null&&e!==this.
m_SortedEdges||(i!==null?i.NextInSEL=r:this.m_SortedEdges=r,r!==null&&(r.PrevInSEL=i),e.NextInSEL=null,e.PrevInSEL=null)},t.Clipper.prototype.ProcessHorizontals=function(){for(var e={};this.PopEdgeFromSEL(
e);)this.ProcessHorizontal(e.v)},t.Clipper.prototype.GetHorzDirection=function(e,i){e.Bot.X<e.Top.X?(i.Left=e.Bot.X,i.Right=e.Top.X,i.Dir=t.Direction.dLeftToRight):(i.Left=e.Top.X,i.Right=e.Bot.X,i.Dir=
t.Direction.dRightToLeft)},t.Clipper.prototype.ProcessHorizontal=function(e){var i={Dir:null,Left:null,Right:null};this.GetHorzDirection(e,i);for(var r=i.Dir,s=i.Left,o=i.Right,p=e.WindDelta===0,d=e,y=null;d.
NextInLML!==null&&t.ClipperBase.IsHorizontal(d.NextInLML);)d=d.NextInLML;d.NextInLML===null&&(y=this.GetMaximaPair(d));var P=this.m_Maxima;if(P!==null)if(r===t.Direction.dLeftToRight){for(;P!==null&&P.
X<=e.Bot.X;)P=P.Next;P!==null&&P.X>=d.Top.X&&(P=null)}else{for(;P.Next!==null&&P.Next.X<e.Bot.X;)P=P.Next;P.X<=d.Top.X&&(P=null)}for(var C=null;;){for(var T=e===d,I=this.GetNextInAEL(e,r);I!==null;){if(P!==
null)if(r===t.Direction.dLeftToRight)for(;P!==null&&P.X<I.Curr.X;)e.OutIdx>=0&&!p&&this.AddOutPt(e,new t.IntPoint2(P.X,e.Bot.Y)),P=P.Next;else for(;P!==null&&P.X>I.Curr.X;)e.OutIdx>=0&&!p&&this.AddOutPt(
e,new t.IntPoint2(P.X,e.Bot.Y)),P=P.Prev;if(r===t.Direction.dLeftToRight&&I.Curr.X>o||r===t.Direction.dRightToLeft&&I.Curr.X<s||I.Curr.X===e.Top.X&&e.NextInLML!==null&&I.Dx<e.NextInLML.Dx)break;if(e.OutIdx>=
0&&!p){t.use_xyz&&(r===t.Direction.dLeftToRight?this.SetZ(I.Curr,e,I):this.SetZ(I.Curr,I,e)),C=this.AddOutPt(e,I.Curr);for(var Y=this.m_SortedEdges;Y!==null;){if(Y.OutIdx>=0&&this.HorzSegmentsOverlap(
e.Bot.X,e.Top.X,Y.Bot.X,Y.Top.X)){var z=this.GetLastOutPt(Y);this.AddJoin(z,C,Y.Top)}Y=Y.NextInSEL}this.AddGhostJoin(C,e.Bot)}if(I===y&&T){e.OutIdx>=0&&this.AddLocalMaxPoly(e,y,e.Top),this.DeleteFromAEL(
e),this.DeleteFromAEL(y);return}if(r===t.Direction.dLeftToRight){var q=new t.IntPoint2(I.Curr.X,e.Curr.Y);this.IntersectEdges(e,I,q)}else{var q=new t.IntPoint2(I.Curr.X,e.Curr.Y);this.IntersectEdges(I,
e,q)}var Z=this.GetNextInAEL(I,r);this.SwapPositionsInAEL(e,I),I=Z}if(e.NextInLML===null||!t.ClipperBase.IsHorizontal(e.NextInLML))break;e=this.UpdateEdgeIntoAEL(e),e.OutIdx>=0&&this.AddOutPt(e,e.Bot),
i={Dir:r,Left:s,Right:o},this.GetHorzDirection(e,i),r=i.Dir,s=i.Left,o=i.Right}if(e.OutIdx>=0&&C===null){C=this.GetLastOutPt(e);for(var Y=this.m_SortedEdges;Y!==null;){if(Y.OutIdx>=0&&this.HorzSegmentsOverlap(
e.Bot.X,e.Top.X,Y.Bot.X,Y.Top.X)){var z=this.GetLastOutPt(Y);this.AddJoin(z,C,Y.Top)}Y=Y.NextInSEL}this.AddGhostJoin(C,e.Top)}if(e.NextInLML!==null)if(e.OutIdx>=0){if(C=this.AddOutPt(e,e.Top),e=this.UpdateEdgeIntoAEL(
e),e.WindDelta===0)return;var J=e.PrevInAEL,Z=e.NextInAEL;if(J!==null&&J.Curr.X===e.Bot.X&&J.Curr.Y===e.Bot.Y&&J.WindDelta===0&&J.OutIdx>=0&&J.Curr.Y>J.Top.Y&&t.ClipperBase.SlopesEqual3(e,J,this.m_UseFullRange)){
var z=this.AddOutPt(J,e.Bot);this.AddJoin(C,z,e.Top)}else if(Z!==null&&Z.Curr.X===e.Bot.X&&Z.Curr.Y===e.Bot.Y&&Z.WindDelta!==0&&Z.OutIdx>=0&&Z.Curr.Y>Z.Top.Y&&t.ClipperBase.SlopesEqual3(e,Z,this.m_UseFullRange)){
var z=this.AddOutPt(Z,e.Bot);this.AddJoin(C,z,e.Top)}}else e=this.UpdateEdgeIntoAEL(e);else e.OutIdx>=0&&this.AddOutPt(e,e.Top),this.DeleteFromAEL(e)},t.Clipper.prototype.GetNextInAEL=function(e,i){return i===
t.Direction.dLeftToRight?e.NextInAEL:e.PrevInAEL},t.Clipper.prototype.IsMinima=function(e){return e!==null&&e.Prev.NextInLML!==e&&e.Next.NextInLML!==e},t.Clipper.prototype.IsMaxima=function(e,i){return e!==
null&&e.Top.Y===i&&e.NextInLML===null},t.Clipper.prototype.IsIntermediate=function(e,i){return e.Top.Y===i&&e.NextInLML!==null},t.Clipper.prototype.GetMaximaPair=function(e){return t.IntPoint.op_Equality(
e.Next.Top,e.Top)&&e.Next.NextInLML===null?e.Next:t.IntPoint.op_Equality(e.Prev.Top,e.Top)&&e.Prev.NextInLML===null?e.Prev:null},t.Clipper.prototype.GetMaximaPairEx=function(e){var i=this.GetMaximaPair(
e);return i===null||i.OutIdx===t.ClipperBase.Skip||i.NextInAEL===i.PrevInAEL&&!t.ClipperBase.IsHorizontal(i)?null:i},t.Clipper.prototype.ProcessIntersections=function(e){if(this.m_ActiveEdges===null)return!0;
try{if(this.BuildIntersectList(e),this.m_IntersectList.length===0)return!0;if(this.m_IntersectList.length===1||this.FixupIntersectionOrder())this.ProcessIntersectList();else return!1}catch{this.m_SortedEdges=
null,this.m_IntersectList.length=0,t.Error("ProcessIntersections error")}return this.m_SortedEdges=null,!0},t.Clipper.prototype.BuildIntersectList=function(e){if(this.m_ActiveEdges!==null){var i=this.
m_ActiveEdges;for(this.m_SortedEdges=i;i!==null;)i.PrevInSEL=i.PrevInAEL,i.NextInSEL=i.NextInAEL,i.Curr.X=t.Clipper.TopX(i,e),i=i.NextInAEL;for(var r=!0;r&&this.m_SortedEdges!==null;){for(r=!1,i=this.
m_SortedEdges;i.NextInSEL!==null;){var s=i.NextInSEL,o=new t.IntPoint0;if(i.Curr.X>s.Curr.X){this.IntersectPoint(i,s,o),o.Y<e&&(o=new t.IntPoint2(t.Clipper.TopX(i,e),e));var p=new t.IntersectNode;p.Edge1=
i,p.Edge2=s,p.Pt.X=o.X,p.Pt.Y=o.Y,t.use_xyz&&(p.Pt.Z=o.Z),this.m_IntersectList.push(p),this.SwapPositionsInSEL(i,s),r=!0}else i=s}if(i.PrevInSEL!==null)i.PrevInSEL.NextInSEL=null;else break}this.m_SortedEdges=
null}},t.Clipper.prototype.EdgesAdjacent=function(e){return e.Edge1.NextInSEL===e.Edge2||e.Edge1.PrevInSEL===e.Edge2},t.Clipper.IntersectNodeSort=function(e,i){return i.Pt.Y-e.Pt.Y},t.Clipper.prototype.
FixupIntersectionOrder=function(){this.m_IntersectList.sort(this.m_IntersectNodeComparer),this.CopyAELToSEL();for(var e=this.m_IntersectList.length,i=0;i<e;i++){if(!this.EdgesAdjacent(this.m_IntersectList[i])){
for(var r=i+1;r<e&&!this.EdgesAdjacent(this.m_IntersectList[r]);)r++;if(r===e)return!1;var s=this.m_IntersectList[i];this.m_IntersectList[i]=this.m_IntersectList[r],this.m_IntersectList[r]=s}this.SwapPositionsInSEL(
this.m_IntersectList[i].Edge1,this.m_IntersectList[i].Edge2)}return!0},t.Clipper.prototype.ProcessIntersectList=function(){for(var e=0,i=this.m_IntersectList.length;e<i;e++){var r=this.m_IntersectList[e];
this.IntersectEdges(r.Edge1,r.Edge2,r.Pt),this.SwapPositionsInAEL(r.Edge1,r.Edge2)}this.m_IntersectList.length=0};var vl=function(e){return e<0?Math.ceil(e-.5):Math.round(e)},_l=function(e){return e<0?
Math.ceil(e-.5):Math.floor(e+.5)},ml=function(e){return e<0?-Math.round(Math.abs(e)):Math.round(e)},yl=function(e){return e<0?(e-=.5,e<-2147483648?Math.ceil(e):e|0):(e+=.5,e>2147483647?Math.floor(e):e|
0)};f.msie?t.Clipper.Round=vl:f.chromium?t.Clipper.Round=ml:f.safari?t.Clipper.Round=yl:t.Clipper.Round=_l,t.Clipper.TopX=function(e,i){return i===e.Top.Y?e.Top.X:e.Bot.X+t.Clipper.Round(e.Dx*(i-e.Bot.
Y))},t.Clipper.prototype.IntersectPoint=function(e,i,r){r.X=0,r.Y=0;var s,o;if(e.Dx===i.Dx){r.Y=e.Curr.Y,r.X=t.Clipper.TopX(e,r.Y);return}if(e.Delta.X===0)r.X=e.Bot.X,t.ClipperBase.IsHorizontal(i)?r.Y=
i.Bot.Y:(o=i.Bot.Y-i.Bot.X/i.Dx,r.Y=t.Clipper.Round(r.X/i.Dx+o));else if(i.Delta.X===0)r.X=i.Bot.X,t.ClipperBase.IsHorizontal(e)?r.Y=e.Bot.Y:(s=e.Bot.Y-e.Bot.X/e.Dx,r.Y=t.Clipper.Round(r.X/e.Dx+s));else{
s=e.Bot.X-e.Bot.Y*e.Dx,o=i.Bot.X-i.Bot.Y*i.Dx;var p=(o-s)/(e.Dx-i.Dx);r.Y=t.Clipper.Round(p),Math.abs(e.Dx)<Math.abs(i.Dx)?r.X=t.Clipper.Round(e.Dx*p+s):r.X=t.Clipper.Round(i.Dx*p+o)}if(r.Y<e.Top.Y||r.
Y<i.Top.Y){if(e.Top.Y>i.Top.Y)return r.Y=e.Top.Y,r.X=t.Clipper.TopX(i,e.Top.Y),r.X<e.Top.X;r.Y=i.Top.Y,Math.abs(e.Dx)<Math.abs(i.Dx)?r.X=t.Clipper.TopX(e,r.Y):r.X=t.Clipper.TopX(i,r.Y)}r.Y>e.Curr.Y&&(r.
Y=e.Curr.Y,Math.abs(e.Dx)>Math.abs(i.Dx)?r.X=t.Clipper.TopX(i,r.Y):r.X=t.Clipper.TopX(e,r.Y))},t.Clipper.prototype.ProcessEdgesAtTopOfScanbeam=function(e){for(var i=this.m_ActiveEdges;i!==null;){var r=this.
IsMaxima(i,e);if(r){var s=this.GetMaximaPairEx(i);r=s===null||!t.ClipperBase.IsHorizontal(s)}if(r){this.StrictlySimple&&this.InsertMaxima(i.Top.X);var o=i.PrevInAEL;this.DoMaxima(i),o===null?i=this.m_ActiveEdges:
i=o.NextInAEL}else{if(this.IsIntermediate(i,e)&&t.ClipperBase.IsHorizontal(i.NextInLML)?(i=this.UpdateEdgeIntoAEL(i),i.OutIdx>=0&&this.AddOutPt(i,i.Bot),this.AddEdgeToSEL(i)):(i.Curr.X=t.Clipper.TopX(
i,e),i.Curr.Y=e),t.use_xyz&&(i.Top.Y===e?i.Curr.Z=i.Top.Z:i.Bot.Y===e?i.Curr.Z=i.Bot.Z:i.Curr.Z=0),this.StrictlySimple){var o=i.PrevInAEL;if(i.OutIdx>=0&&i.WindDelta!==0&&o!==null&&o.OutIdx>=0&&o.Curr.
X===i.Curr.X&&o.WindDelta!==0){var p=new t.IntPoint1(i.Curr);t.use_xyz&&this.SetZ(p,o,i);var d=this.AddOutPt(o,p),y=this.AddOutPt(i,p);this.AddJoin(d,y,p)}}i=i.NextInAEL}}for(this.ProcessHorizontals(),
this.m_Maxima=null,i=this.m_ActiveEdges;i!==null;){if(this.IsIntermediate(i,e)){var d=null;i.OutIdx>=0&&(d=this.AddOutPt(i,i.Top)),i=this.UpdateEdgeIntoAEL(i);var o=i.PrevInAEL,P=i.NextInAEL;if(o!==null&&
o.Curr.X===i.Bot.X&&o.Curr.Y===i.Bot.Y&&d!==null&&o.OutIdx>=0&&o.Curr.Y===o.Top.Y&&t.ClipperBase.SlopesEqual5(i.Curr,i.Top,o.Curr,o.Top,this.m_UseFullRange)&&i.WindDelta!==0&&o.WindDelta!==0){var y=this.
AddOutPt(ePrev2,i.Bot);this.AddJoin(d,y,i.Top)}else if(P!==null&&P.Curr.X===i.Bot.X&&P.Curr.Y===i.Bot.Y&&d!==null&&P.OutIdx>=0&&P.Curr.Y===P.Top.Y&&t.ClipperBase.SlopesEqual5(i.Curr,i.Top,P.Curr,P.Top,
this.m_UseFullRange)&&i.WindDelta!==0&&P.WindDelta!==0){var y=this.AddOutPt(P,i.Bot);this.AddJoin(d,y,i.Top)}}i=i.NextInAEL}},t.Clipper.prototype.DoMaxima=function(e){var i=this.GetMaximaPairEx(e);if(i===
null){e.OutIdx>=0&&this.AddOutPt(e,e.Top),this.DeleteFromAEL(e);return}for(var r=e.NextInAEL;r!==null&&r!==i;)this.IntersectEdges(e,r,e.Top),this.SwapPositionsInAEL(e,r),r=e.NextInAEL;e.OutIdx===-1&&i.
OutIdx===-1?(this.DeleteFromAEL(e),this.DeleteFromAEL(i)):e.OutIdx>=0&&i.OutIdx>=0?(e.OutIdx>=0&&this.AddLocalMaxPoly(e,i,e.Top),this.DeleteFromAEL(e),this.DeleteFromAEL(i)):t.use_lines&&e.WindDelta===
0?(e.OutIdx>=0&&(this.AddOutPt(e,e.Top),e.OutIdx=t.ClipperBase.Unassigned),this.DeleteFromAEL(e),i.OutIdx>=0&&(this.AddOutPt(i,e.Top),i.OutIdx=t.ClipperBase.Unassigned),this.DeleteFromAEL(i)):t.Error(
"DoMaxima error")},t.Clipper.ReversePaths=function(e){for(var i=0,r=e.length;i<r;i++)e[i].reverse()},t.Clipper.Orientation=function(e){return t.Clipper.Area(e)>=0},t.Clipper.prototype.PointCount=function(e){
if(e===null)return 0;var i=0,r=e;do i++,r=r.Next;while(r!==e);return i},t.Clipper.prototype.BuildResult=function(e){t.Clear(e);for(var i=0,r=this.m_PolyOuts.length;i<r;i++){var s=this.m_PolyOuts[i];if(s.
Pts!==null){var o=s.Pts.Prev,p=this.PointCount(o);if(!(p<2)){for(var d=new Array(p),y=0;y<p;y++)d[y]=o.Pt,o=o.Prev;e.push(d)}}}},t.Clipper.prototype.BuildResult2=function(e){e.Clear();for(var i=0,r=this.
m_PolyOuts.length;i<r;i++){var s=this.m_PolyOuts[i],o=this.PointCount(s.Pts);if(!(s.IsOpen&&o<2||!s.IsOpen&&o<3)){this.FixHoleLinkage(s);var p=new t.PolyNode;e.m_AllPolys.push(p),s.PolyNode=p,p.m_polygon.
length=o;for(var d=s.Pts.Prev,y=0;y<o;y++)p.m_polygon[y]=d.Pt,d=d.Prev}}for(var i=0,r=this.m_PolyOuts.length;i<r;i++){var s=this.m_PolyOuts[i];s.PolyNode!==null&&(s.IsOpen?(s.PolyNode.IsOpen=!0,e.AddChild(
s.PolyNode)):s.FirstLeft!==null&&s.FirstLeft.PolyNode!==null?s.FirstLeft.PolyNode.AddChild(s.PolyNode):e.AddChild(s.PolyNode))}},t.Clipper.prototype.FixupOutPolyline=function(e){for(var i=e.Pts,r=i.Prev;i!==
r;)if(i=i.Next,t.IntPoint.op_Equality(i.Pt,i.Prev.Pt)){i===r&&(r=i.Prev);var s=i.Prev;s.Next=i.Next,i.Next.Prev=s,i=s}i===i.Prev&&(e.Pts=null)},t.Clipper.prototype.FixupOutPolygon=function(e){var i=null;
e.BottomPt=null;for(var r=e.Pts,s=this.PreserveCollinear||this.StrictlySimple;;){if(r.Prev===r||r.Prev===r.Next){e.Pts=null;return}if(t.IntPoint.op_Equality(r.Pt,r.Next.Pt)||t.IntPoint.op_Equality(r.Pt,
r.Prev.Pt)||t.ClipperBase.SlopesEqual4(r.Prev.Pt,r.Pt,r.Next.Pt,this.m_UseFullRange)&&(!s||!this.Pt2IsBetweenPt1AndPt3(r.Prev.Pt,r.Pt,r.Next.Pt)))i=null,r.Prev.Next=r.Next,r.Next.Prev=r.Prev,r=r.Prev;else{
if(r===i)break;i===null&&(i=r),r=r.Next}}e.Pts=r},t.Clipper.prototype.DupOutPt=function(e,i){var r=new t.OutPt;return r.Pt.X=e.Pt.X,r.Pt.Y=e.Pt.Y,t.use_xyz&&(r.Pt.Z=e.Pt.Z),r.Idx=e.Idx,i?(r.Next=e.Next,
r.Prev=e,e.Next.Prev=r,e.Next=r):(r.Prev=e.Prev,r.Next=e,e.Prev.Next=r,e.Prev=r),r},t.Clipper.prototype.GetOverlap=function(e,i,r,s,o){return e<i?r<s?(o.Left=Math.max(e,r),o.Right=Math.min(i,s)):(o.Left=
Math.max(e,s),o.Right=Math.min(i,r)):r<s?(o.Left=Math.max(i,r),o.Right=Math.min(e,s)):(o.Left=Math.max(i,s),o.Right=Math.min(e,r)),o.Left<o.Right},t.Clipper.prototype.JoinHorz=function(e,i,r,s,o,p){var d=e.
Pt.X>i.Pt.X?t.Direction.dRightToLeft:t.Direction.dLeftToRight,y=r.Pt.X>s.Pt.X?t.Direction.dRightToLeft:t.Direction.dLeftToRight;if(d===y)return!1;if(d===t.Direction.dLeftToRight){for(;e.Next.Pt.X<=o.X&&
e.Next.Pt.X>=e.Pt.X&&e.Next.Pt.Y===o.Y;)e=e.Next;p&&e.Pt.X!==o.X&&(e=e.Next),i=this.DupOutPt(e,!p),t.IntPoint.op_Inequality(i.Pt,o)&&(e=i,e.Pt.X=o.X,e.Pt.Y=o.Y,t.use_xyz&&(e.Pt.Z=o.Z),i=this.DupOutPt(
e,!p))}else{for(;e.Next.Pt.X>=o.X&&e.Next.Pt.X<=e.Pt.X&&e.Next.Pt.Y===o.Y;)e=e.Next;!p&&e.Pt.X!==o.X&&(e=e.Next),i=this.DupOutPt(e,p),t.IntPoint.op_Inequality(i.Pt,o)&&(e=i,e.Pt.X=o.X,e.Pt.Y=o.Y,t.use_xyz&&
(e.Pt.Z=o.Z),i=this.DupOutPt(e,p))}if(y===t.Direction.dLeftToRight){for(;r.Next.Pt.X<=o.X&&r.Next.Pt.X>=r.Pt.X&&r.Next.Pt.Y===o.Y;)r=r.Next;p&&r.Pt.X!==o.X&&(r=r.Next),s=this.DupOutPt(r,!p),t.IntPoint.
op_Inequality(s.Pt,o)&&(r=s,r.Pt.X=o.X,r.Pt.Y=o.Y,t.use_xyz&&(r.Pt.Z=o.Z),s=this.DupOutPt(r,!p))}else{for(;r.Next.Pt.X>=o.X&&r.Next.Pt.X<=r.Pt.X&&r.Next.Pt.Y===o.Y;)r=r.Next;!p&&r.Pt.X!==o.X&&(r=r.Next),
s=this.DupOutPt(r,p),t.IntPoint.op_Inequality(s.Pt,o)&&(r=s,r.Pt.X=o.X,r.Pt.Y=o.Y,t.use_xyz&&(r.Pt.Z=o.Z),s=this.DupOutPt(r,p))}return d===t.Direction.dLeftToRight===p?(e.Prev=r,r.Next=e,i.Next=s,s.Prev=
i):(e.Next=r,r.Prev=e,i.Prev=s,s.Next=i),!0},t.Clipper.prototype.JoinPoints=function(e,i,r){var s=e.OutPt1,o=new t.OutPt,p=e.OutPt2,d=new t.OutPt,y=e.OutPt1.Pt.Y===e.OffPt.Y;if(y&&t.IntPoint.op_Equality(
e.OffPt,e.OutPt1.Pt)&&t.IntPoint.op_Equality(e.OffPt,e.OutPt2.Pt)){if(i!==r)return!1;for(o=e.OutPt1.Next;o!==s&&t.IntPoint.op_Equality(o.Pt,e.OffPt);)o=o.Next;var P=o.Pt.Y>e.OffPt.Y;for(d=e.OutPt2.Next;d!==
p&&t.IntPoint.op_Equality(d.Pt,e.OffPt);)d=d.Next;var C=d.Pt.Y>e.OffPt.Y;return P===C?!1:P?(o=this.DupOutPt(s,!1),d=this.DupOutPt(p,!0),s.Prev=p,p.Next=s,o.Next=d,d.Prev=o,e.OutPt1=s,e.OutPt2=o,!0):(o=
this.DupOutPt(s,!0),d=this.DupOutPt(p,!1),s.Next=p,p.Prev=s,o.Prev=d,d.Next=o,e.OutPt1=s,e.OutPt2=o,!0)}else if(y){for(o=s;s.Prev.Pt.Y===s.Pt.Y&&s.Prev!==o&&s.Prev!==p;)s=s.Prev;for(;o.Next.Pt.Y===o.Pt.
Y&&o.Next!==s&&o.Next!==p;)o=o.Next;if(o.Next===s||o.Next===p)return!1;for(d=p;p.Prev.Pt.Y===p.Pt.Y&&p.Prev!==d&&p.Prev!==o;)p=p.Prev;for(;d.Next.Pt.Y===d.Pt.Y&&d.Next!==p&&d.Next!==s;)d=d.Next;if(d.Next===
p||d.Next===s)return!1;var T={Left:null,Right:null};if(!this.GetOverlap(s.Pt.X,o.Pt.X,p.Pt.X,d.Pt.X,T))return!1;var I=T.Left,Y=T.Right,z=new t.IntPoint0,q;return s.Pt.X>=I&&s.Pt.X<=Y?(z.X=s.Pt.X,z.Y=s.
Pt.Y,t.use_xyz&&(z.Z=s.Pt.Z),q=s.Pt.X>o.Pt.X):p.Pt.X>=I&&p.Pt.X<=Y?(z.X=p.Pt.X,z.Y=p.Pt.Y,t.use_xyz&&(z.Z=p.Pt.Z),q=p.Pt.X>d.Pt.X):o.Pt.X>=I&&o.Pt.X<=Y?(z.X=o.Pt.X,z.Y=o.Pt.Y,t.use_xyz&&(z.Z=o.Pt.Z),q=
o.Pt.X>s.Pt.X):(z.X=d.Pt.X,z.Y=d.Pt.Y,t.use_xyz&&(z.Z=d.Pt.Z),q=d.Pt.X>p.Pt.X),e.OutPt1=s,e.OutPt2=p,this.JoinHorz(s,o,p,d,z,q)}else{for(o=s.Next;t.IntPoint.op_Equality(o.Pt,s.Pt)&&o!==s;)o=o.Next;var Z=o.
Pt.Y>s.Pt.Y||!t.ClipperBase.SlopesEqual4(s.Pt,o.Pt,e.OffPt,this.m_UseFullRange);if(Z){for(o=s.Prev;t.IntPoint.op_Equality(o.Pt,s.Pt)&&o!==s;)o=o.Prev;if(o.Pt.Y>s.Pt.Y||!t.ClipperBase.SlopesEqual4(s.Pt,
o.Pt,e.OffPt,this.m_UseFullRange))return!1}for(d=p.Next;t.IntPoint.op_Equality(d.Pt,p.Pt)&&d!==p;)d=d.Next;var J=d.Pt.Y>p.Pt.Y||!t.ClipperBase.SlopesEqual4(p.Pt,d.Pt,e.OffPt,this.m_UseFullRange);if(J){
for(d=p.Prev;t.IntPoint.op_Equality(d.Pt,p.Pt)&&d!==p;)d=d.Prev;if(d.Pt.Y>p.Pt.Y||!t.ClipperBase.SlopesEqual4(p.Pt,d.Pt,e.OffPt,this.m_UseFullRange))return!1}return o===s||d===p||o===d||i===r&&Z===J?!1:
Z?(o=this.DupOutPt(s,!1),d=this.DupOutPt(p,!0),s.Prev=p,p.Next=s,o.Next=d,d.Prev=o,e.OutPt1=s,e.OutPt2=o,!0):(o=this.DupOutPt(s,!0),d=this.DupOutPt(p,!1),s.Next=p,p.Prev=s,o.Prev=d,d.Next=o,e.OutPt1=s,
e.OutPt2=o,!0)}},t.Clipper.GetBounds=function(e){for(var i=0,r=e.length;i<r&&e[i].length===0;)i++;if(i===r)return new t.IntRect(0,0,0,0);var s=new t.IntRect;for(s.left=e[i][0].X,s.right=s.left,s.top=e[i][0].
Y,s.bottom=s.top;i<r;i++)for(var o=0,p=e[i].length;o<p;o++)e[i][o].X<s.left?s.left=e[i][o].X:e[i][o].X>s.right&&(s.right=e[i][o].X),e[i][o].Y<s.top?s.top=e[i][o].Y:e[i][o].Y>s.bottom&&(s.bottom=e[i][o].
Y);return s},t.Clipper.prototype.GetBounds2=function(e){var i=e,r=new t.IntRect;for(r.left=e.Pt.X,r.right=e.Pt.X,r.top=e.Pt.Y,r.bottom=e.Pt.Y,e=e.Next;e!==i;)e.Pt.X<r.left&&(r.left=e.Pt.X),e.Pt.X>r.right&&
(r.right=e.Pt.X),e.Pt.Y<r.top&&(r.top=e.Pt.Y),e.Pt.Y>r.bottom&&(r.bottom=e.Pt.Y),e=e.Next;return r},t.Clipper.PointInPolygon=function(e,i){var r=0,s=i.length;if(s<3)return 0;for(var o=i[0],p=1;p<=s;++p){
var d=p===s?i[0]:i[p];if(d.Y===e.Y&&(d.X===e.X||o.Y===e.Y&&d.X>e.X==o.X<e.X))return-1;if(o.Y<e.Y!=d.Y<e.Y){if(o.X>=e.X)if(d.X>e.X)r=1-r;else{var y=(o.X-e.X)*(d.Y-e.Y)-(d.X-e.X)*(o.Y-e.Y);if(y===0)return-1;
y>0==d.Y>o.Y&&(r=1-r)}else if(d.X>e.X){var y=(o.X-e.X)*(d.Y-e.Y)-(d.X-e.X)*(o.Y-e.Y);if(y===0)return-1;y>0==d.Y>o.Y&&(r=1-r)}}o=d}return r},t.Clipper.prototype.PointInPolygon=function(e,i){var r=0,s=i,
o=e.X,p=e.Y,d=i.Pt.X,y=i.Pt.Y;do{i=i.Next;var P=i.Pt.X,C=i.Pt.Y;if(C===p&&(P===o||y===p&&P>o==d<o))return-1;if(y<p!=C<p){if(d>=o)if(P>o)r=1-r;else{var T=(d-o)*(C-p)-(P-o)*(y-p);if(T===0)return-1;T>0==
C>y&&(r=1-r)}else if(P>o){var T=(d-o)*(C-p)-(P-o)*(y-p);if(T===0)return-1;T>0==C>y&&(r=1-r)}}d=P,y=C}while(s!==i);return r},t.Clipper.prototype.Poly2ContainsPoly1=function(e,i){var r=e;do{var s=this.PointInPolygon(
r.Pt,i);if(s>=0)return s>0;r=r.Next}while(r!==e);return!0},t.Clipper.prototype.FixupFirstLefts1=function(e,i){for(var r,s,o=0,p=this.m_PolyOuts.length;o<p;o++)r=this.m_PolyOuts[o],s=t.Clipper.ParseFirstLeft(
r.FirstLeft),r.Pts!==null&&s===e&&this.Poly2ContainsPoly1(r.Pts,i.Pts)&&(r.FirstLeft=i)},t.Clipper.prototype.FixupFirstLefts2=function(e,i){for(var r=i.FirstLeft,s,o,p=0,d=this.m_PolyOuts.length;p<d;p++)
s=this.m_PolyOuts[p],!(s.Pts===null||s===i||s===e)&&(o=t.Clipper.ParseFirstLeft(s.FirstLeft),!(o!==r&&o!==e&&o!==i)&&(this.Poly2ContainsPoly1(s.Pts,e.Pts)?s.FirstLeft=e:this.Poly2ContainsPoly1(s.Pts,i.
Pts)?s.FirstLeft=i:(s.FirstLeft===e||s.FirstLeft===i)&&(s.FirstLeft=r)))},t.Clipper.prototype.FixupFirstLefts3=function(e,i){for(var r,s,o=0,p=this.m_PolyOuts.length;o<p;o++)r=this.m_PolyOuts[o],s=t.Clipper.
ParseFirstLeft(r.FirstLeft),r.Pts!==null&&s===e&&(r.FirstLeft=i)},t.Clipper.ParseFirstLeft=function(e){for(;e!==null&&e.Pts===null;)e=e.FirstLeft;return e},t.Clipper.prototype.JoinCommonEdges=function(){
for(var e=0,i=this.m_Joins.length;e<i;e++){var r=this.m_Joins[e],s=this.GetOutRec(r.OutPt1.Idx),o=this.GetOutRec(r.OutPt2.Idx);if(!(s.Pts===null||o.Pts===null)&&!(s.IsOpen||o.IsOpen)){var p;s===o?p=s:
this.OutRec1RightOfOutRec2(s,o)?p=o:this.OutRec1RightOfOutRec2(o,s)?p=s:p=this.GetLowermostRec(s,o),this.JoinPoints(r,s,o)&&(s===o?(s.Pts=r.OutPt1,s.BottomPt=null,o=this.CreateOutRec(),o.Pts=r.OutPt2,
this.UpdateOutPtIdxs(o),this.Poly2ContainsPoly1(o.Pts,s.Pts)?(o.IsHole=!s.IsHole,o.FirstLeft=s,this.m_UsingPolyTree&&this.FixupFirstLefts2(o,s),(o.IsHole^this.ReverseSolution)==this.Area$1(o)>0&&this.
ReversePolyPtLinks(o.Pts)):this.Poly2ContainsPoly1(s.Pts,o.Pts)?(o.IsHole=s.IsHole,s.IsHole=!o.IsHole,o.FirstLeft=s.FirstLeft,s.FirstLeft=o,this.m_UsingPolyTree&&this.FixupFirstLefts2(s,o),(s.IsHole^this.
ReverseSolution)==this.Area$1(s)>0&&this.ReversePolyPtLinks(s.Pts)):(o.IsHole=s.IsHole,o.FirstLeft=s.FirstLeft,this.m_UsingPolyTree&&this.FixupFirstLefts1(s,o))):(o.Pts=null,o.BottomPt=null,o.Idx=s.Idx,
s.IsHole=p.IsHole,p===o&&(s.FirstLeft=o.FirstLeft),o.FirstLeft=s,this.m_UsingPolyTree&&this.FixupFirstLefts3(o,s)))}}},t.Clipper.prototype.UpdateOutPtIdxs=function(e){var i=e.Pts;do i.Idx=e.Idx,i=i.Prev;while(i!==
e.Pts)},t.Clipper.prototype.DoSimplePolygons=function(){for(var e=0;e<this.m_PolyOuts.length;){var i=this.m_PolyOuts[e++],r=i.Pts;if(!(r===null||i.IsOpen))do{for(var s=r.Next;s!==i.Pts;){if(t.IntPoint.
op_Equality(r.Pt,s.Pt)&&s.Next!==r&&s.Prev!==r){var o=r.Prev,p=s.Prev;r.Prev=p,p.Next=r,s.Prev=o,o.Next=s,i.Pts=r;var d=this.CreateOutRec();d.Pts=s,this.UpdateOutPtIdxs(d),this.Poly2ContainsPoly1(d.Pts,
i.Pts)?(d.IsHole=!i.IsHole,d.FirstLeft=i,this.m_UsingPolyTree&&this.FixupFirstLefts2(d,i)):this.Poly2ContainsPoly1(i.Pts,d.Pts)?(d.IsHole=i.IsHole,i.IsHole=!d.IsHole,d.FirstLeft=i.FirstLeft,i.FirstLeft=
d,this.m_UsingPolyTree&&this.FixupFirstLefts2(i,d)):(d.IsHole=i.IsHole,d.FirstLeft=i.FirstLeft,this.m_UsingPolyTree&&this.FixupFirstLefts1(i,d)),s=r}s=s.Next}r=r.Next}while(r!==i.Pts)}},t.Clipper.Area=
function(e){if(!Array.isArray(e))return 0;var i=e.length;if(i<3)return 0;for(var r=0,s=0,o=i-1;s<i;++s)r+=(e[o].X+e[s].X)*(e[o].Y-e[s].Y),o=s;return-r*.5},t.Clipper.prototype.Area=function(e){var i=e;
if(e===null)return 0;var r=0;do r=r+(e.Prev.Pt.X+e.Pt.X)*(e.Prev.Pt.Y-e.Pt.Y),e=e.Next;while(e!==i);return r*.5},t.Clipper.prototype.Area$1=function(e){return this.Area(e.Pts)},t.Clipper.SimplifyPolygon=
function(e,i){var r=new Array,s=new t.Clipper(0);return s.StrictlySimple=!0,s.AddPath(e,t.PolyType.ptSubject,!0),s.Execute(t.ClipType.ctUnion,r,i,i),r},t.Clipper.SimplifyPolygons=function(e,i){typeof i>
"u"&&(i=t.PolyFillType.pftEvenOdd);var r=new Array,s=new t.Clipper(0);return s.StrictlySimple=!0,s.AddPaths(e,t.PolyType.ptSubject,!0),s.Execute(t.ClipType.ctUnion,r,i,i),r},t.Clipper.DistanceSqrd=function(e,i){
var r=e.X-i.X,s=e.Y-i.Y;return r*r+s*s},t.Clipper.DistanceFromLineSqrd=function(e,i,r){var s=i.Y-r.Y,o=r.X-i.X,p=s*i.X+o*i.Y;return p=s*e.X+o*e.Y-p,p*p/(s*s+o*o)},t.Clipper.SlopesNearCollinear=function(e,i,r,s){
return Math.abs(e.X-i.X)>Math.abs(e.Y-i.Y)?e.X>i.X==e.X<r.X?t.Clipper.DistanceFromLineSqrd(e,i,r)<s:i.X>e.X==i.X<r.X?t.Clipper.DistanceFromLineSqrd(i,e,r)<s:t.Clipper.DistanceFromLineSqrd(r,e,i)<s:e.Y>
i.Y==e.Y<r.Y?t.Clipper.DistanceFromLineSqrd(e,i,r)<s:i.Y>e.Y==i.Y<r.Y?t.Clipper.DistanceFromLineSqrd(i,e,r)<s:t.Clipper.DistanceFromLineSqrd(r,e,i)<s},t.Clipper.PointsAreClose=function(e,i,r){var s=e.
X-i.X,o=e.Y-i.Y;return s*s+o*o<=r},t.Clipper.ExcludeOp=function(e){var i=e.Prev;return i.Next=e.Next,e.Next.Prev=i,i.Idx=0,i},t.Clipper.CleanPolygon=function(e,i){typeof i>"u"&&(i=1.415);var r=e.length;
if(r===0)return new Array;for(var s=new Array(r),o=0;o<r;++o)s[o]=new t.OutPt;for(var o=0;o<r;++o)s[o].Pt=e[o],s[o].Next=s[(o+1)%r],s[o].Next.Prev=s[o],s[o].Idx=0;for(var p=i*i,d=s[0];d.Idx===0&&d.Next!==
d.Prev;)t.Clipper.PointsAreClose(d.Pt,d.Prev.Pt,p)?(d=t.Clipper.ExcludeOp(d),r--):t.Clipper.PointsAreClose(d.Prev.Pt,d.Next.Pt,p)?(t.Clipper.ExcludeOp(d.Next),d=t.Clipper.ExcludeOp(d),r-=2):t.Clipper.
SlopesNearCollinear(d.Prev.Pt,d.Pt,d.Next.Pt,p)?(d=t.Clipper.ExcludeOp(d),r--):(d.Idx=1,d=d.Next);r<3&&(r=0);for(var y=new Array(r),o=0;o<r;++o)y[o]=new t.IntPoint1(d.Pt),d=d.Next;return s=null,y},t.Clipper.
CleanPolygons=function(e,i){for(var r=new Array(e.length),s=0,o=e.length;s<o;s++)r[s]=t.Clipper.CleanPolygon(e[s],i);return r},t.Clipper.Minkowski=function(e,i,r,s){var o=s?1:0,p=e.length,d=i.length,y=new Array;
if(r)for(var P=0;P<d;P++){for(var C=new Array(p),T=0,I=e.length,Y=e[T];T<I;T++,Y=e[T])C[T]=new t.IntPoint2(i[P].X+Y.X,i[P].Y+Y.Y);y.push(C)}else for(var P=0;P<d;P++){for(var C=new Array(p),T=0,I=e.length,
Y=e[T];T<I;T++,Y=e[T])C[T]=new t.IntPoint2(i[P].X-Y.X,i[P].Y-Y.Y);y.push(C)}for(var z=new Array,P=0;P<d-1+o;P++)for(var T=0;T<p;T++){var q=new Array;q.push(y[P%d][T%p]),q.push(y[(P+1)%d][T%p]),q.push(
y[(P+1)%d][(T+1)%p]),q.push(y[P%d][(T+1)%p]),t.Clipper.Orientation(q)||q.reverse(),z.push(q)}return z},t.Clipper.MinkowskiSum=function(e,i,r){if(i[0]instanceof Array){for(var o=i,d=new t.Paths,p=new t.
Clipper,y=0;y<o.length;++y){var P=t.Clipper.Minkowski(e,o[y],!0,r);if(p.AddPaths(P,t.PolyType.ptSubject,!0),r){var s=t.Clipper.TranslatePath(o[y],e[0]);p.AddPath(s,t.PolyType.ptClip,!0)}}return p.Execute(
t.ClipType.ctUnion,d,t.PolyFillType.pftNonZero,t.PolyFillType.pftNonZero),d}else{var s=i,o=t.Clipper.Minkowski(e,s,!0,r),p=new t.Clipper;return p.AddPaths(o,t.PolyType.ptSubject,!0),p.Execute(t.ClipType.
ctUnion,o,t.PolyFillType.pftNonZero,t.PolyFillType.pftNonZero),o}},t.Clipper.TranslatePath=function(e,i){for(var r=new t.Path,s=0;s<e.length;s++)r.push(new t.IntPoint2(e[s].X+i.X,e[s].Y+i.Y));return r},
t.Clipper.MinkowskiDiff=function(e,i){var r=t.Clipper.Minkowski(e,i,!1,!0),s=new t.Clipper;return s.AddPaths(r,t.PolyType.ptSubject,!0),s.Execute(t.ClipType.ctUnion,r,t.PolyFillType.pftNonZero,t.PolyFillType.
pftNonZero),r},t.Clipper.PolyTreeToPaths=function(e){var i=new Array;return t.Clipper.AddPolyNodeToPaths(e,t.Clipper.NodeType.ntAny,i),i},t.Clipper.AddPolyNodeToPaths=function(e,i,r){var s=!0;switch(i){case t.
Clipper.NodeType.ntOpen:return;case t.Clipper.NodeType.ntClosed:s=!e.IsOpen;break;default:break}e.m_polygon.length>0&&s&&r.push(e.m_polygon);for(var o=0,p=e.Childs(),d=p.length,y=p[o];o<d;o++,y=p[o])t.
Clipper.AddPolyNodeToPaths(y,i,r)},t.Clipper.OpenPathsFromPolyTree=function(e){for(var i=new t.Paths,r=0,s=e.ChildCount();r<s;r++)e.Childs()[r].IsOpen&&i.push(e.Childs()[r].m_polygon);return i},t.Clipper.
ClosedPathsFromPolyTree=function(e){var i=new t.Paths;return t.Clipper.AddPolyNodeToPaths(e,t.Clipper.NodeType.ntClosed,i),i},ai(t.Clipper,t.ClipperBase),t.Clipper.NodeType={ntAny:0,ntOpen:1,ntClosed:2},
t.ClipperOffset=function(e,i){typeof e>"u"&&(e=2),typeof i>"u"&&(i=t.ClipperOffset.def_arc_tolerance),this.m_destPolys=new t.Paths,this.m_srcPoly=new t.Path,this.m_destPoly=new t.Path,this.m_normals=new Array,
this.m_delta=0,this.m_sinA=0,this.m_sin=0,this.m_cos=0,this.m_miterLim=0,this.m_StepsPerRad=0,this.m_lowest=new t.IntPoint0,this.m_polyNodes=new t.PolyNode,this.MiterLimit=e,this.ArcTolerance=i,this.m_lowest.
X=-1},t.ClipperOffset.two_pi=6.28318530717959,t.ClipperOffset.def_arc_tolerance=.25,t.ClipperOffset.prototype.Clear=function(){t.Clear(this.m_polyNodes.Childs()),this.m_lowest.X=-1},t.ClipperOffset.Round=
t.Clipper.Round,t.ClipperOffset.prototype.AddPath=function(e,i,r){var s=e.length-1;if(!(s<0)){var o=new t.PolyNode;if(o.m_jointype=i,o.m_endtype=r,r===t.EndType.etClosedLine||r===t.EndType.etClosedPolygon)
for(;s>0&&t.IntPoint.op_Equality(e[0],e[s]);)s--;o.m_polygon.push(e[0]);for(var p=0,d=0,y=1;y<=s;y++)t.IntPoint.op_Inequality(o.m_polygon[p],e[y])&&(p++,o.m_polygon.push(e[y]),(e[y].Y>o.m_polygon[d].Y||
e[y].Y===o.m_polygon[d].Y&&e[y].X<o.m_polygon[d].X)&&(d=p));if(!(r===t.EndType.etClosedPolygon&&p<2)&&(this.m_polyNodes.AddChild(o),r===t.EndType.etClosedPolygon))if(this.m_lowest.X<0)this.m_lowest=new t.
IntPoint2(this.m_polyNodes.ChildCount()-1,d);else{var P=this.m_polyNodes.Childs()[this.m_lowest.X].m_polygon[this.m_lowest.Y];(o.m_polygon[d].Y>P.Y||o.m_polygon[d].Y===P.Y&&o.m_polygon[d].X<P.X)&&(this.
m_lowest=new t.IntPoint2(this.m_polyNodes.ChildCount()-1,d))}}},t.ClipperOffset.prototype.AddPaths=function(e,i,r){for(var s=0,o=e.length;s<o;s++)this.AddPath(e[s],i,r)},t.ClipperOffset.prototype.FixOrientations=
function(){if(this.m_lowest.X>=0&&!t.Clipper.Orientation(this.m_polyNodes.Childs()[this.m_lowest.X].m_polygon))for(var e=0;e<this.m_polyNodes.ChildCount();e++){var i=this.m_polyNodes.Childs()[e];(i.m_endtype===
t.EndType.etClosedPolygon||i.m_endtype===t.EndType.etClosedLine&&t.Clipper.Orientation(i.m_polygon))&&i.m_polygon.reverse()}else for(var e=0;e<this.m_polyNodes.ChildCount();e++){var i=this.m_polyNodes.
Childs()[e];i.m_endtype===t.EndType.etClosedLine&&!t.Clipper.Orientation(i.m_polygon)&&i.m_polygon.reverse()}},t.ClipperOffset.GetUnitNormal=function(e,i){var r=i.X-e.X,s=i.Y-e.Y;if(r===0&&s===0)return new t.
DoublePoint2(0,0);var o=1/Math.sqrt(r*r+s*s);return r*=o,s*=o,new t.DoublePoint2(s,-r)},t.ClipperOffset.prototype.DoOffset=function(e){if(this.m_destPolys=new Array,this.m_delta=e,t.ClipperBase.near_zero(
e)){for(var i=0;i<this.m_polyNodes.ChildCount();i++){var r=this.m_polyNodes.Childs()[i];r.m_endtype===t.EndType.etClosedPolygon&&this.m_destPolys.push(r.m_polygon)}return}this.MiterLimit>2?this.m_miterLim=
2/(this.MiterLimit*this.MiterLimit):this.m_miterLim=.5;var s;this.ArcTolerance<=0?s=t.ClipperOffset.def_arc_tolerance:this.ArcTolerance>Math.abs(e)*t.ClipperOffset.def_arc_tolerance?s=Math.abs(e)*t.ClipperOffset.
def_arc_tolerance:s=this.ArcTolerance;var o=3.14159265358979/Math.acos(1-s/Math.abs(e));this.m_sin=Math.sin(t.ClipperOffset.two_pi/o),this.m_cos=Math.cos(t.ClipperOffset.two_pi/o),this.m_StepsPerRad=o/
t.ClipperOffset.two_pi,e<0&&(this.m_sin=-this.m_sin);for(var i=0;i<this.m_polyNodes.ChildCount();i++){var r=this.m_polyNodes.Childs()[i];this.m_srcPoly=r.m_polygon;var p=this.m_srcPoly.length;if(!(p===
0||e<=0&&(p<3||r.m_endtype!==t.EndType.etClosedPolygon))){if(this.m_destPoly=new Array,p===1){if(r.m_jointype===t.JoinType.jtRound)for(var d=1,y=0,P=1;P<=o;P++){this.m_destPoly.push(new t.IntPoint2(t.
ClipperOffset.Round(this.m_srcPoly[0].X+d*e),t.ClipperOffset.Round(this.m_srcPoly[0].Y+y*e)));var C=d;d=d*this.m_cos-this.m_sin*y,y=C*this.m_sin+y*this.m_cos}else for(var d=-1,y=-1,P=0;P<4;++P)this.m_destPoly.
push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[0].X+d*e),t.ClipperOffset.Round(this.m_srcPoly[0].Y+y*e))),d<0?d=1:y<0?y=1:d=-1;this.m_destPolys.push(this.m_destPoly);continue}this.m_normals.
length=0;for(var P=0;P<p-1;P++)this.m_normals.push(t.ClipperOffset.GetUnitNormal(this.m_srcPoly[P],this.m_srcPoly[P+1]));if(r.m_endtype===t.EndType.etClosedLine||r.m_endtype===t.EndType.etClosedPolygon?
this.m_normals.push(t.ClipperOffset.GetUnitNormal(this.m_srcPoly[p-1],this.m_srcPoly[0])):this.m_normals.push(new t.DoublePoint1(this.m_normals[p-2])),r.m_endtype===t.EndType.etClosedPolygon){for(var T=p-
1,P=0;P<p;P++)T=this.OffsetPoint(P,T,r.m_jointype);this.m_destPolys.push(this.m_destPoly)}else if(r.m_endtype===t.EndType.etClosedLine){for(var T=p-1,P=0;P<p;P++)T=this.OffsetPoint(P,T,r.m_jointype);this.
m_destPolys.push(this.m_destPoly),this.m_destPoly=new Array;for(var I=this.m_normals[p-1],P=p-1;P>0;P--)this.m_normals[P]=new t.DoublePoint2(-this.m_normals[P-1].X,-this.m_normals[P-1].Y);this.m_normals[0]=
new t.DoublePoint2(-I.X,-I.Y),T=0;for(var P=p-1;P>=0;P--)T=this.OffsetPoint(P,T,r.m_jointype);this.m_destPolys.push(this.m_destPoly)}else{for(var T=0,P=1;P<p-1;++P)T=this.OffsetPoint(P,T,r.m_jointype);
var Y;if(r.m_endtype===t.EndType.etOpenButt){var P=p-1;Y=new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[P].X+this.m_normals[P].X*e),t.ClipperOffset.Round(this.m_srcPoly[P].Y+this.m_normals[P].Y*
e)),this.m_destPoly.push(Y),Y=new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[P].X-this.m_normals[P].X*e),t.ClipperOffset.Round(this.m_srcPoly[P].Y-this.m_normals[P].Y*e)),this.m_destPoly.push(Y)}else{
var P=p-1;T=p-2,this.m_sinA=0,this.m_normals[P]=new t.DoublePoint2(-this.m_normals[P].X,-this.m_normals[P].Y),r.m_endtype===t.EndType.etOpenSquare?this.DoSquare(P,T):this.DoRound(P,T)}for(var P=p-1;P>
0;P--)this.m_normals[P]=new t.DoublePoint2(-this.m_normals[P-1].X,-this.m_normals[P-1].Y);this.m_normals[0]=new t.DoublePoint2(-this.m_normals[1].X,-this.m_normals[1].Y),T=p-1;for(var P=T-1;P>0;--P)T=
this.OffsetPoint(P,T,r.m_jointype);r.m_endtype===t.EndType.etOpenButt?(Y=new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[0].X-this.m_normals[0].X*e),t.ClipperOffset.Round(this.m_srcPoly[0].Y-this.
m_normals[0].Y*e)),this.m_destPoly.push(Y),Y=new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[0].X+this.m_normals[0].X*e),t.ClipperOffset.Round(this.m_srcPoly[0].Y+this.m_normals[0].Y*e)),this.m_destPoly.
push(Y)):(T=1,this.m_sinA=0,r.m_endtype===t.EndType.etOpenSquare?this.DoSquare(0,1):this.DoRound(0,1)),this.m_destPolys.push(this.m_destPoly)}}}},t.ClipperOffset.prototype.Execute=function(){var e=arguments,
i=e[0]instanceof t.PolyTree;if(i){var r=e[0],s=e[1];r.Clear(),this.FixOrientations(),this.DoOffset(s);var o=new t.Clipper(0);if(o.AddPaths(this.m_destPolys,t.PolyType.ptSubject,!0),s>0)o.Execute(t.ClipType.
ctUnion,r,t.PolyFillType.pftPositive,t.PolyFillType.pftPositive);else{var p=t.Clipper.GetBounds(this.m_destPolys),d=new t.Path;if(d.push(new t.IntPoint2(p.left-10,p.bottom+10)),d.push(new t.IntPoint2(
p.right+10,p.bottom+10)),d.push(new t.IntPoint2(p.right+10,p.top-10)),d.push(new t.IntPoint2(p.left-10,p.top-10)),o.AddPath(d,t.PolyType.ptSubject,!0),o.ReverseSolution=!0,o.Execute(t.ClipType.ctUnion,
r,t.PolyFillType.pftNegative,t.PolyFillType.pftNegative),r.ChildCount()===1&&r.Childs()[0].ChildCount()>0){var y=r.Childs()[0];r.Childs()[0]=y.Childs()[0],r.Childs()[0].m_Parent=r;for(var P=1;P<y.ChildCount();P++)
r.AddChild(y.Childs()[P])}else r.Clear()}}else{var r=e[0],s=e[1];t.Clear(r),this.FixOrientations(),this.DoOffset(s);var o=new t.Clipper(0);if(o.AddPaths(this.m_destPolys,t.PolyType.ptSubject,!0),s>0)o.
Execute(t.ClipType.ctUnion,r,t.PolyFillType.pftPositive,t.PolyFillType.pftPositive);else{var p=t.Clipper.GetBounds(this.m_destPolys),d=new t.Path;d.push(new t.IntPoint2(p.left-10,p.bottom+10)),d.push(
new t.IntPoint2(p.right+10,p.bottom+10)),d.push(new t.IntPoint2(p.right+10,p.top-10)),d.push(new t.IntPoint2(p.left-10,p.top-10)),o.AddPath(d,t.PolyType.ptSubject,!0),o.ReverseSolution=!0,o.Execute(t.
ClipType.ctUnion,r,t.PolyFillType.pftNegative,t.PolyFillType.pftNegative),r.length>0&&r.splice(0,1)}}},t.ClipperOffset.prototype.OffsetPoint=function(e,i,r){if(this.m_sinA=this.m_normals[i].X*this.m_normals[e].
Y-this.m_normals[e].X*this.m_normals[i].Y,Math.abs(this.m_sinA*this.m_delta)<1){var s=this.m_normals[i].X*this.m_normals[e].X+this.m_normals[e].Y*this.m_normals[i].Y;if(s>0)return this.m_destPoly.push(
new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+this.m_normals[i].X*this.m_delta),t.ClipperOffset.Round(this.m_srcPoly[e].Y+this.m_normals[i].Y*this.m_delta))),i}else this.m_sinA>1?this.m_sinA=
1:this.m_sinA<-1&&(this.m_sinA=-1);if(this.m_sinA*this.m_delta<0)this.m_destPoly.push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+this.m_normals[i].X*this.m_delta),t.ClipperOffset.Round(
this.m_srcPoly[e].Y+this.m_normals[i].Y*this.m_delta))),this.m_destPoly.push(new t.IntPoint1(this.m_srcPoly[e])),this.m_destPoly.push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+this.m_normals[e].
X*this.m_delta),t.ClipperOffset.Round(this.m_srcPoly[e].Y+this.m_normals[e].Y*this.m_delta)));else switch(r){case t.JoinType.jtMiter:{var o=1+(this.m_normals[e].X*this.m_normals[i].X+this.m_normals[e].
Y*this.m_normals[i].Y);o>=this.m_miterLim?this.DoMiter(e,i,o):this.DoSquare(e,i);break}case t.JoinType.jtSquare:this.DoSquare(e,i);break;case t.JoinType.jtRound:this.DoRound(e,i);break}return i=e,i},t.
ClipperOffset.prototype.DoSquare=function(e,i){var r=Math.tan(Math.atan2(this.m_sinA,this.m_normals[i].X*this.m_normals[e].X+this.m_normals[i].Y*this.m_normals[e].Y)/4);this.m_destPoly.push(new t.IntPoint2(
t.ClipperOffset.Round(this.m_srcPoly[e].X+this.m_delta*(this.m_normals[i].X-this.m_normals[i].Y*r)),t.ClipperOffset.Round(this.m_srcPoly[e].Y+this.m_delta*(this.m_normals[i].Y+this.m_normals[i].X*r)))),
this.m_destPoly.push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+this.m_delta*(this.m_normals[e].X+this.m_normals[e].Y*r)),t.ClipperOffset.Round(this.m_srcPoly[e].Y+this.m_delta*(this.m_normals[e].
Y-this.m_normals[e].X*r))))},t.ClipperOffset.prototype.DoMiter=function(e,i,r){var s=this.m_delta/r;this.m_destPoly.push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+(this.m_normals[i].X+
this.m_normals[e].X)*s),t.ClipperOffset.Round(this.m_srcPoly[e].Y+(this.m_normals[i].Y+this.m_normals[e].Y)*s)))},t.ClipperOffset.prototype.DoRound=function(e,i){for(var r=Math.atan2(this.m_sinA,this.
m_normals[i].X*this.m_normals[e].X+this.m_normals[i].Y*this.m_normals[e].Y),s=Math.max(t.Cast_Int32(t.ClipperOffset.Round(this.m_StepsPerRad*Math.abs(r))),1),o=this.m_normals[i].X,p=this.m_normals[i].
Y,d,y=0;y<s;++y)this.m_destPoly.push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+o*this.m_delta),t.ClipperOffset.Round(this.m_srcPoly[e].Y+p*this.m_delta))),d=o,o=o*this.m_cos-this.m_sin*
p,p=d*this.m_sin+p*this.m_cos;this.m_destPoly.push(new t.IntPoint2(t.ClipperOffset.Round(this.m_srcPoly[e].X+this.m_normals[e].X*this.m_delta),t.ClipperOffset.Round(this.m_srcPoly[e].Y+this.m_normals[e].
Y*this.m_delta)))},t.Error=function(e){try{throw new Error(e)}catch(i){alert(i.message)}},t.JS={},t.JS.AreaOfPolygon=function(e,i){return i||(i=1),t.Clipper.Area(e)/(i*i)},t.JS.AreaOfPolygons=function(e,i){
i||(i=1);for(var r=0,s=0;s<e.length;s++)r+=t.Clipper.Area(e[s]);return r/(i*i)},t.JS.BoundsOfPath=function(e,i){return t.JS.BoundsOfPaths([e],i)},t.JS.BoundsOfPaths=function(e,i){i||(i=1);var r=t.Clipper.
GetBounds(e);return r.left/=i,r.bottom/=i,r.right/=i,r.top/=i,r},t.JS.Clean=function(s,i){if(!(s instanceof Array))return[];var r=s[0]instanceof Array,s=t.JS.Clone(s);if(typeof i!="number"||i===null)return t.
Error("Delta is not a number in Clean()."),s;if(s.length===0||s.length===1&&s[0].length===0||i<0)return s;r||(s=[s]);for(var o=s.length,p,d,y,P,C,T,I,Y=[],z=0;z<o;z++)if(d=s[z],p=d.length,p!==0){if(p<
3){y=d,Y.push(y);continue}for(y=d,P=i*i,C=d[0],T=1,I=1;I<p;I++)(d[I].X-C.X)*(d[I].X-C.X)+(d[I].Y-C.Y)*(d[I].Y-C.Y)<=P||(y[T]=d[I],C=d[I],T++);C=d[T-1],(d[0].X-C.X)*(d[0].X-C.X)+(d[0].Y-C.Y)*(d[0].Y-C.
Y)<=P&&T--,T<p&&y.splice(T,p-T),y.length&&Y.push(y)}return!r&&Y.length?Y=Y[0]:!r&&Y.length===0?Y=[]:r&&Y.length===0&&(Y=[[]]),Y},t.JS.Clone=function(e){if(!(e instanceof Array))return[];if(e.length===
0)return[];if(e.length===1&&e[0].length===0)return[[]];var i=e[0]instanceof Array;i||(e=[e]);var r=e.length,s,o,p,d,y=new Array(r);for(o=0;o<r;o++){for(s=e[o].length,d=new Array(s),p=0;p<s;p++)d[p]={X:e[o][p].
X,Y:e[o][p].Y};y[o]=d}return i||(y=y[0]),y},t.JS.Lighten=function(e,i){if(!(e instanceof Array))return[];if(typeof i!="number"||i===null)return t.Error("Tolerance is not a number in Lighten()."),t.JS.
Clone(e);if(e.length===0||e.length===1&&e[0].length===0||i<0)return t.JS.Clone(e);var r=e[0]instanceof Array;r||(e=[e]);var s,o,p,d,y,P,C,T,I,Y,z,q,Z,J,nt,ht,Ot,Pl=e.length,xl=i*i,Xt=[];for(s=0;s<Pl;s++)
if(p=e[s],P=p.length,P!==0){for(d=0;d<1e6;d++){for(y=[],P=p.length,p[P-1].X!==p[0].X||p[P-1].Y!==p[0].Y?(q=1,p.push({X:p[0].X,Y:p[0].Y}),P=p.length):q=0,z=[],o=0;o<P-2;o++)C=p[o],I=p[o+1],T=p[o+2],ht=
C.X,Ot=C.Y,Z=T.X-ht,J=T.Y-Ot,(Z!==0||J!==0)&&(nt=((I.X-ht)*Z+(I.Y-Ot)*J)/(Z*Z+J*J),nt>1?(ht=T.X,Ot=T.Y):nt>0&&(ht+=Z*nt,Ot+=J*nt)),Z=I.X-ht,J=I.Y-Ot,Y=Z*Z+J*J,Y<=xl&&(z[o+1]=1,o++);for(y.push({X:p[0].
X,Y:p[0].Y}),o=1;o<P-1;o++)z[o]||y.push({X:p[o].X,Y:p[o].Y});if(y.push({X:p[P-1].X,Y:p[P-1].Y}),q&&p.pop(),z.length)p=y;else break}P=y.length,y[P-1].X===y[0].X&&y[P-1].Y===y[0].Y&&y.pop(),y.length>2&&
Xt.push(y)}return r||(Xt=Xt[0]),typeof Xt>"u"&&(Xt=[]),Xt},t.JS.PerimeterOfPath=function(e,i,r){if(typeof e>"u")return 0;var s=Math.sqrt,o=0,p,d,y=0,P=0,C=0,T=0,I=e.length;if(I<2)return 0;for(i&&(e[I]=
e[0],I++);--I;)p=e[I],y=p.X,P=p.Y,d=e[I-1],C=d.X,T=d.Y,o+=s((y-C)*(y-C)+(P-T)*(P-T));return i&&e.pop(),o/r},t.JS.PerimeterOfPaths=function(e,i,r){r||(r=1);for(var s=0,o=0;o<e.length;o++)s+=t.JS.PerimeterOfPath(
e[o],i,r);return s},t.JS.ScaleDownPath=function(e,i){var r,s;for(i||(i=1),r=e.length;r--;)s=e[r],s.X=s.X/i,s.Y=s.Y/i},t.JS.ScaleDownPaths=function(e,i){var r,s,o;for(i||(i=1),r=e.length;r--;)for(s=e[r].
length;s--;)o=e[r][s],o.X=o.X/i,o.Y=o.Y/i},t.JS.ScaleUpPath=function(e,i){var r,s,o=Math.round;for(i||(i=1),r=e.length;r--;)s=e[r],s.X=o(s.X*i),s.Y=o(s.Y*i)},t.JS.ScaleUpPaths=function(e,i){var r,s,o,
p=Math.round;for(i||(i=1),r=e.length;r--;)for(s=e[r].length;s--;)o=e[r][s],o.X=p(o.X*i),o.Y=p(o.Y*i)},t.ExPolygons=function(){return[]},t.ExPolygon=function(){this.outer=null,this.holes=null},t.JS.AddOuterPolyNodeToExPolygons=
function(e,i){var r=new t.ExPolygon;r.outer=e.Contour();var s=e.Childs(),o=s.length;r.holes=new Array(o);var p,d,y,P,C,T;for(y=0;y<o;y++)for(p=s[y],r.holes[y]=p.Contour(),P=0,C=p.Childs(),T=C.length;P<
T;P++)d=C[P],t.JS.AddOuterPolyNodeToExPolygons(d,i);i.push(r)},t.JS.ExPolygonsToPaths=function(e){var i,r,s,o,p=new t.Paths;for(i=0,s=e.length;i<s;i++)for(p.push(e[i].outer),r=0,o=e[i].holes.length;r<
o;r++)p.push(e[i].holes[r]);return p},t.JS.PolyTreeToExPolygons=function(e){var i=new t.ExPolygons,r,s,o,p;for(s=0,o=e.Childs(),p=o.length;s<p;s++)r=o[s],t.JS.AddOuterPolyNodeToExPolygons(r,i);return i}})()});var Wr=ut((ya,me)=>{(function(){"use strict";function t(c,_){var v=c.x-_.x,u=c.y-_.y;return v*v+u*u}function l(c,_,v){var u=_.x,m=_.y,g=v.x-u,x=v.y-m;if(g!==0||x!==0){var w=((c.x-u)*g+(c.y-m)*x)/(g*g+
x*x);w>1?(u=v.x,m=v.y):w>0&&(u+=g*w,m+=x*w)}return g=c.x-u,x=c.y-m,g*g+x*x}function n(c,_){for(var v=c[0],u=[v],m,g=1,x=c.length;g<x;g++)m=c[g],t(m,v)>_&&(u.push(m),v=m);return v!==m&&u.push(m),u}function a(c,_,v,u,m){
for(var g=u,x,w=_+1;w<v;w++){var X=l(c[w],c[_],c[v]);X>g&&(x=w,g=X)}g>u&&(x-_>1&&a(c,_,x,u,m),m.push(c[x]),v-x>1&&a(c,x,v,u,m))}function f(c,_){var v=c.length-1,u=[c[0]];return a(c,0,v,_,u),u.push(c[v]),
u}function h(c,_,v){if(c.length<=2)return c;var u=_!==void 0?_*_:1;return c=v?c:n(c,u),c=f(c,u),c}typeof define=="function"&&define.amd?define(function(){return h}):typeof me<"u"?(me.exports=h,me.exports.
default=h):typeof self<"u"?self.simplify=h:window.simplify=h})()});var qr=ut((Pa,Ur)=>{"use strict";var ye={a:7,c:6,h:1,l:2,m:2,r:4,q:4,s:4,t:2,v:1,z:0},_o=[5760,6158,8192,8193,8194,8195,8196,8197,8198,8199,8200,8201,8202,8239,8287,12288,65279];function mo(t){return t===
10||t===13||t===8232||t===8233||t===32||t===9||t===11||t===12||t===160||t>=5760&&_o.indexOf(t)>=0}function yo(t){switch(t|32){case 109:case 122:case 108:case 104:case 118:case 99:case 115:case 113:case 116:case 97:case 114:
return!0}return!1}function Po(t){return(t|32)===97}function zt(t){return t>=48&&t<=57}function xo(t){return t>=48&&t<=57||t===43||t===45||t===46}function wo(t){this.index=0,this.path=t,this.max=t.length,
this.result=[],this.param=0,this.err="",this.segmentStart=0,this.data=[]}function Pe(t){for(;t.index<t.max&&mo(t.path.charCodeAt(t.index));)t.index++}function Co(t){var l=t.path.charCodeAt(t.index);if(l===
48){t.param=0,t.index++;return}if(l===49){t.param=1,t.index++;return}t.err="SvgPath: arc flag can be 0 or 1 only (at pos "+t.index+")"}function go(t){var l=t.index,n=l,a=t.max,f=!1,h=!1,c=!1,_=!1,v;if(n>=
a){t.err="SvgPath: missed param (at pos "+n+")";return}if(v=t.path.charCodeAt(n),(v===43||v===45)&&(n++,v=n<a?t.path.charCodeAt(n):0),!zt(v)&&v!==46){t.err="SvgPath: param should start with 0..9 or `.\
` (at pos "+n+")";return}if(v!==46){if(f=v===48,n++,v=n<a?t.path.charCodeAt(n):0,f&&n<a&&v&&zt(v)){t.err="SvgPath: numbers started with `0` such as `09` are illegal (at pos "+l+")";return}for(;n<a&&zt(
t.path.charCodeAt(n));)n++,h=!0;v=n<a?t.path.charCodeAt(n):0}if(v===46){for(_=!0,n++;zt(t.path.charCodeAt(n));)n++,c=!0;v=n<a?t.path.charCodeAt(n):0}if(v===101||v===69){if(_&&!h&&!c){t.err="SvgPath: i\
nvalid float exponent (at pos "+n+")";return}if(n++,v=n<a?t.path.charCodeAt(n):0,(v===43||v===45)&&n++,n<a&&zt(t.path.charCodeAt(n)))for(;n<a&&zt(t.path.charCodeAt(n));)n++;else{t.err="SvgPath: invali\
d float exponent (at pos "+n+")";return}}t.index=n,t.param=parseFloat(t.path.slice(l,n))+0}function ri(t){var l,n;l=t.path[t.segmentStart],n=l.toLowerCase();var a=t.data;if(n==="m"&&a.length>2&&(t.result.
push([l,a[0],a[1]]),a=a.slice(2),n="l",l=l==="m"?"l":"L"),n==="r")t.result.push([l].concat(a));else for(;a.length>=ye[n]&&(t.result.push([l].concat(a.splice(0,ye[n]))),!!ye[n]););}function Io(t){var l=t.
max,n,a,f,h,c;if(t.segmentStart=t.index,n=t.path.charCodeAt(t.index),a=Po(n),!yo(n)){t.err="SvgPath: bad command "+t.path[t.index]+" (at pos "+t.index+")";return}if(h=ye[t.path[t.index].toLowerCase()],
t.index++,Pe(t),t.data=[],!h){ri(t);return}for(f=!1;;){for(c=h;c>0;c--){if(a&&(c===3||c===4)?Co(t):go(t),t.err.length){ri(t);return}t.data.push(t.param),Pe(t),f=!1,t.index<l&&t.path.charCodeAt(t.index)===
44&&(t.index++,Pe(t),f=!0)}if(!f&&(t.index>=t.max||!xo(t.path.charCodeAt(t.index))))break}ri(t)}Ur.exports=function(l){var n=new wo(l),a=n.max;for(Pe(n);n.index<a&&!n.err.length;)Io(n);return n.result.
length&&("mM".indexOf(n.result[0][0])<0?(n.err="SvgPath: string should start with `M` or `m`",n.result=[]):n.result[0][0]="M"),{err:n.err,segments:n.result}}});var ni=ut((xa,Zr)=>{"use strict";function bo(t,l){return[t[0]*l[0]+t[2]*l[1],t[1]*l[0]+t[3]*l[1],t[0]*l[2]+t[2]*l[3],t[1]*l[2]+t[3]*l[3],t[0]*l[4]+t[2]*l[5]+t[4],t[1]*l[4]+t[3]*l[5]+t[5]]}function at(){
if(!(this instanceof at))return new at;this.queue=[],this.cache=null}at.prototype.matrix=function(t){return t[0]===1&&t[1]===0&&t[2]===0&&t[3]===1&&t[4]===0&&t[5]===0?this:(this.cache=null,this.queue.
push(t),this)};at.prototype.translate=function(t,l){return(t!==0||l!==0)&&(this.cache=null,this.queue.push([1,0,0,1,t,l])),this};at.prototype.scale=function(t,l){return(t!==1||l!==1)&&(this.cache=null,
this.queue.push([t,0,0,l,0,0])),this};at.prototype.rotate=function(t,l,n){var a,f,h;return t!==0&&(this.translate(l,n),a=t*Math.PI/180,f=Math.cos(a),h=Math.sin(a),this.queue.push([f,h,-h,f,0,0]),this.
cache=null,this.translate(-l,-n)),this};at.prototype.skewX=function(t){return t!==0&&(this.cache=null,this.queue.push([1,0,Math.tan(t*Math.PI/180),1,0,0])),this};at.prototype.skewY=function(t){return t!==
0&&(this.cache=null,this.queue.push([1,Math.tan(t*Math.PI/180),0,1,0,0])),this};at.prototype.toArray=function(){if(this.cache)return this.cache;if(!this.queue.length)return this.cache=[1,0,0,1,0,0],this.
cache;if(this.cache=this.queue[0],this.queue.length===1)return this.cache;for(var t=1;t<this.queue.length;t++)this.cache=bo(this.cache,this.queue[t]);return this.cache};at.prototype.calc=function(t,l,n){
var a;return this.queue.length?(this.cache||(this.cache=this.toArray()),a=this.cache,[t*a[0]+l*a[2]+(n?0:a[4]),t*a[1]+l*a[3]+(n?0:a[5])]):[t,l]};Zr.exports=at});var Jr=ut((wa,Hr)=>{"use strict";var To=ni(),Eo={matrix:!0,scale:!0,rotate:!0,translate:!0,skewX:!0,skewY:!0},Ao=/\s*(matrix|translate|scale|rotate|skewX|skewY)\s*\(\s*(.+?)\s*\)[\s,]*/,Lo=/[\s,]+/;Hr.
exports=function(l){var n=new To,a,f;return l.split(Ao).forEach(function(h){if(h.length){if(typeof Eo[h]<"u"){a=h;return}switch(f=h.split(Lo).map(function(c){return+c||0}),a){case"matrix":f.length===6&&
n.matrix(f);return;case"scale":f.length===1?n.scale(f[0],f[0]):f.length===2&&n.scale(f[0],f[1]);return;case"rotate":f.length===1?n.rotate(f[0],0,0):f.length===3&&n.rotate(f[0],f[1],f[2]);return;case"t\
ranslate":f.length===1?n.translate(f[0],0):f.length===2&&n.translate(f[0],f[1]);return;case"skewX":f.length===1&&n.skewX(f[0]);return;case"skewY":f.length===1&&n.skewY(f[0]);return}}}),n}});var jr=ut((Ca,Vr)=>{"use strict";var Vt=Math.PI*2,So=Math.pow(Math.sin(Math.PI/2e6),2);function Gr(t,l,n,a){var f=t*a-l*n<0?-1:1,h=t*n+l*a;return h>1&&(h=1),h<-1&&(h=-1),f*Math.acos(h)}function No(t,l,n,a,f,h,c,_,v,u){
var m=u*(t-n)/2+v*(l-a)/2,g=-v*(t-n)/2+u*(l-a)/2,x=c*c,w=_*_,X=m*m,E=g*g,S=x*w-x*E-w*X;S<0&&(S=0),S/=x*E+w*X,S=Math.sqrt(S)*(f===h?-1:1);var L=S*c/_*g,O=S*-_/c*m,b=u*L-v*O+(t+n)/2,M=v*L+u*O+(l+a)/2,F=(m-
L)/c,A=(g-O)/_,B=(-m-L)/c,k=(-g-O)/_,D=Gr(1,0,F,A),N=Gr(F,A,B,k);return h===0&&N>0&&(N-=Vt),h===1&&N<0&&(N+=Vt),[b,M,D,N]}function Oo(t,l){var n=1.3333333333333333*Math.tan(l/4),a=Math.cos(t),f=Math.sin(
t),h=Math.cos(t+l),c=Math.sin(t+l);return[a,f,a-f*n,f+a*n,h+c*n,c-h*n,h,c]}Vr.exports=function(l,n,a,f,h,c,_,v,u){var m=Math.sin(u*Vt/360),g=Math.cos(u*Vt/360),x=g*(l-a)/2+m*(n-f)/2,w=-m*(l-a)/2+g*(n-
f)/2;if(x===0&&w===0)return[];if(_===0||v===0)return[];_=Math.abs(_),v=Math.abs(v);var X=x*x/(_*_)+w*w/(v*v);if(X>1&&(_*=Math.sqrt(X),v*=Math.sqrt(X)),!h&&X<So)return[];var E=No(l,n,a,f,h,c,_,v,m,g),S=[],
L=E[2],O=E[3],b=Math.max(Math.ceil(Math.abs(O)/(Vt/4)),1);O/=b;for(var M=0;M<b;M++)S.push(Oo(L,O)),L+=O;var F=S[S.length-1];return S.map(function(A){for(var B=0;B<A.length;B+=2){var k=A[B+0],D=A[B+1];
k*=_,D*=v;var N=g*k-m*D,R=m*k+g*D;A[B+0]=N+E[0],A[B+1]=R+E[1]}return A===F&&(A[6]=a,A[7]=f),A})}});var Qr=ut((ga,Kr)=>{"use strict";var jt=1e-10,$r=Math.PI/180;function $t(t,l,n){if(!(this instanceof $t))return new $t(t,l,n);this.rx=t,this.ry=l,this.ax=n}$t.prototype.transform=function(t){var l=Math.
cos(this.ax*$r),n=Math.sin(this.ax*$r),a=[this.rx*(t[0]*l+t[2]*n),this.rx*(t[1]*l+t[3]*n),this.ry*(-t[0]*n+t[2]*l),this.ry*(-t[1]*n+t[3]*l)],f=a[0]*a[0]+a[2]*a[2],h=a[1]*a[1]+a[3]*a[3],c=((a[0]-a[3])*
(a[0]-a[3])+(a[2]+a[1])*(a[2]+a[1]))*((a[0]+a[3])*(a[0]+a[3])+(a[2]-a[1])*(a[2]-a[1])),_=(f+h)/2;if(c<jt*_)return this.rx=this.ry=Math.sqrt(_),this.ax=0,this;var v=a[0]*a[1]+a[2]*a[3];c=Math.sqrt(c);var u=_+
c/2,m=_-c/2;return this.ax=Math.abs(v)<jt&&Math.abs(u-h)<jt?90:Math.atan(Math.abs(v)>Math.abs(u-h)?(u-f)/v:v/(u-h))*180/Math.PI,this.ax>=0?(this.rx=Math.sqrt(u),this.ry=Math.sqrt(m)):(this.ax+=90,this.
rx=Math.sqrt(m),this.ry=Math.sqrt(u)),this};$t.prototype.isDegenerate=function(){return this.rx<jt*this.ry||this.ry<jt*this.rx};Kr.exports=$t});var en=ut((Ia,tn)=>{"use strict";var Xo=qr(),Yo=Jr(),xt=ni(),Do=jr(),Mo=Qr();function $(t){if(!(this instanceof $))return new $(t);var l=Xo(t);this.segments=l.segments,this.err=l.err,this.__stack=[]}$.
from=function(t){if(typeof t=="string")return new $(t);if(t instanceof $){var l=new $("");return l.err=t.err,l.segments=t.segments.map(function(n){return n.slice()}),l.__stack=t.__stack.map(function(n){
return xt().matrix(n.toArray())}),l}throw new Error("SvgPath.from: invalid param type "+t)};$.prototype.__matrix=function(t){var l=this,n;t.queue.length&&this.iterate(function(a,f,h,c){var _,v,u,m;switch(a[0]){case"\
v":_=t.calc(0,a[1],!0),v=_[0]===0?["v",_[1]]:["l",_[0],_[1]];break;case"V":_=t.calc(h,a[1],!1),v=_[0]===t.calc(h,c,!1)[0]?["V",_[1]]:["L",_[0],_[1]];break;case"h":_=t.calc(a[1],0,!0),v=_[1]===0?["h",_[0]]:
["l",_[0],_[1]];break;case"H":_=t.calc(a[1],c,!1),v=_[1]===t.calc(h,c,!1)[1]?["H",_[0]]:["L",_[0],_[1]];break;case"a":case"A":var g=t.toArray(),x=Mo(a[1],a[2],a[3]).transform(g);if(g[0]*g[3]-g[1]*g[2]<
0&&(a[5]=a[5]?"0":"1"),_=t.calc(a[6],a[7],a[0]==="a"),a[0]==="A"&&a[6]===h&&a[7]===c||a[0]==="a"&&a[6]===0&&a[7]===0){v=[a[0]==="a"?"l":"L",_[0],_[1]];break}x.isDegenerate()?v=[a[0]==="a"?"l":"L",_[0],
_[1]]:v=[a[0],x.rx,x.ry,x.ax,a[4],a[5],_[0],_[1]];break;case"m":m=f>0,_=t.calc(a[1],a[2],m),v=["m",_[0],_[1]];break;default:for(u=a[0],v=[u],m=u.toLowerCase()===u,n=1;n<a.length;n+=2)_=t.calc(a[n],a[n+
1],m),v.push(_[0],_[1])}l.segments[f]=v},!0)};$.prototype.__evaluateStack=function(){var t,l;if(this.__stack.length){if(this.__stack.length===1){this.__matrix(this.__stack[0]),this.__stack=[];return}for(t=
xt(),l=this.__stack.length;--l>=0;)t.matrix(this.__stack[l].toArray());this.__matrix(t),this.__stack=[]}};$.prototype.toString=function(){var t="",l="",n=!1;this.__evaluateStack();for(var a=0,f=this.segments.
length;a<f;a++){var h=this.segments[a],c=h[0];c!==l||c==="m"||c==="M"?(c==="m"&&l==="z"&&(t+=" "),t+=c,n=!1):n=!0;for(var _=1;_<h.length;_++){var v=h[_];_===1?n&&v>=0&&(t+=" "):v>=0&&(t+=" "),t+=v}l=c}
return t};$.prototype.translate=function(t,l){return this.__stack.push(xt().translate(t,l||0)),this};$.prototype.scale=function(t,l){return this.__stack.push(xt().scale(t,!l&&l!==0?t:l)),this};$.prototype.
rotate=function(t,l,n){return this.__stack.push(xt().rotate(t,l||0,n||0)),this};$.prototype.skewX=function(t){return this.__stack.push(xt().skewX(t)),this};$.prototype.skewY=function(t){return this.__stack.
push(xt().skewY(t)),this};$.prototype.matrix=function(t){return this.__stack.push(xt().matrix(t)),this};$.prototype.transform=function(t){return t.trim()?(this.__stack.push(Yo(t)),this):this};$.prototype.
round=function(t){var l=0,n=0,a=0,f=0,h;return t=t||0,this.__evaluateStack(),this.segments.forEach(function(c){var _=c[0].toLowerCase()===c[0];switch(c[0]){case"H":case"h":_&&(c[1]+=a),a=c[1]-c[1].toFixed(
t),c[1]=+c[1].toFixed(t);return;case"V":case"v":_&&(c[1]+=f),f=c[1]-c[1].toFixed(t),c[1]=+c[1].toFixed(t);return;case"Z":case"z":a=l,f=n;return;case"M":case"m":_&&(c[1]+=a,c[2]+=f),a=c[1]-c[1].toFixed(
t),f=c[2]-c[2].toFixed(t),l=a,n=f,c[1]=+c[1].toFixed(t),c[2]=+c[2].toFixed(t);return;case"A":case"a":_&&(c[6]+=a,c[7]+=f),a=c[6]-c[6].toFixed(t),f=c[7]-c[7].toFixed(t),c[1]=+c[1].toFixed(t),c[2]=+c[2].
toFixed(t),c[3]=+c[3].toFixed(t+2),c[6]=+c[6].toFixed(t),c[7]=+c[7].toFixed(t);return;default:h=c.length,_&&(c[h-2]+=a,c[h-1]+=f),a=c[h-2]-c[h-2].toFixed(t),f=c[h-1]-c[h-1].toFixed(t),c.forEach(function(v,u){
u&&(c[u]=+c[u].toFixed(t))});return}}),this};$.prototype.iterate=function(t,l){var n=this.segments,a={},f=!1,h=0,c=0,_=0,v=0,u,m,g;if(l||this.__evaluateStack(),n.forEach(function(x,w){var X=t(x,w,h,c);
Array.isArray(X)&&(a[w]=X,f=!0);var E=x[0]===x[0].toLowerCase();switch(x[0]){case"m":case"M":h=x[1]+(E?h:0),c=x[2]+(E?c:0),_=h,v=c;return;case"h":case"H":h=x[1]+(E?h:0);return;case"v":case"V":c=x[1]+(E?
c:0);return;case"z":case"Z":h=_,c=v;return;default:h=x[x.length-2]+(E?h:0),c=x[x.length-1]+(E?c:0)}}),!f)return this;for(g=[],u=0;u<n.length;u++)if(typeof a[u]<"u")for(m=0;m<a[u].length;m++)g.push(a[u][m]);else
g.push(n[u]);return this.segments=g,this};$.prototype.abs=function(){return this.iterate(function(t,l,n,a){var f=t[0],h=f.toUpperCase(),c;if(f!==h)switch(t[0]=h,f){case"v":t[1]+=a;return;case"a":t[6]+=
n,t[7]+=a;return;default:for(c=1;c<t.length;c++)t[c]+=c%2?n:a}},!0),this};$.prototype.rel=function(){return this.iterate(function(t,l,n,a){var f=t[0],h=f.toLowerCase(),c;if(f!==h&&!(l===0&&f==="M"))switch(t[0]=
h,f){case"V":t[1]-=a;return;case"A":t[6]-=n,t[7]-=a;return;default:for(c=1;c<t.length;c++)t[c]-=c%2?n:a}},!0),this};$.prototype.unarc=function(){var t=this.segments;return this.iterate(function(l,n,a,f){
var h,c,_,v=[],u=l[0],m;return u!=="A"&&u!=="a"?null:(u==="a"?(c=a+l[6],_=f+l[7]):(c=l[6],_=l[7]),h=Do(a,f,c,_,l[4],l[5],l[1],l[2],l[3]),h.length===0?[[l[0]==="a"?"l":"L",l[6],l[7]]]:(h.forEach(function(g){
v.push(["C",g[2],g[3],g[4],g[5],g[6],g[7]])}),n+1<t.length&&(m=t[n+1],m[0]==="S"?t[n+1]=["C",c,_,m[1],m[2],m[3],m[4]]:m[0]==="s"&&(t[n+1]=["c",0,0,m[1],m[2],m[3],m[4]])),v))}),this};$.prototype.unshort=
function(){var t=this.segments,l,n,a,f,h;return this.iterate(function(c,_,v,u){var m=c[0],g=m.toUpperCase(),x;_&&(g==="T"?(x=m==="t",a=t[_-1],a[0]==="Q"?(l=a[1]-v,n=a[2]-u):a[0]==="q"?(l=a[1]-a[3],n=a[2]-
a[4]):(l=0,n=0),f=-l,h=-n,x||(f+=v,h+=u),t[_]=[x?"q":"Q",f,h,c[1],c[2]]):g==="S"&&(x=m==="s",a=t[_-1],a[0]==="C"?(l=a[3]-v,n=a[4]-u):a[0]==="c"?(l=a[3]-a[5],n=a[4]-a[6]):(l=0,n=0),f=-l,h=-n,x||(f+=v,h+=
u),t[_]=[x?"c":"C",f,h,c[1],c[2],c[3],c[4]]))}),this};tn.exports=$});var nn=ut((ba,rn)=>{"use strict";rn.exports=en()});var Bo=ie(gi(),1),ko=ie(Ii(),1);function le(t,l){return t==null||l==null?NaN:t<l?-1:t>l?1:t>=l?0:NaN}function ql(t,l){return t==null||l==null?NaN:l<t?-1:l>t?1:l>=t?0:NaN}function bi(t){let l,n,a;t.length!==2?(l=le,n=(_,v)=>le(t(_),v),
a=(_,v)=>t(_)-v):(l=t===le||t===ql?t:Zl,n=t,a=t);function f(_,v,u=0,m=_.length){if(u<m){if(l(v,v)!==0)return m;do{let g=u+m>>>1;n(_[g],v)<0?u=g+1:m=g}while(u<m)}return u}function h(_,v,u=0,m=_.length){
if(u<m){if(l(v,v)!==0)return m;do{let g=u+m>>>1;n(_[g],v)<=0?u=g+1:m=g}while(u<m)}return u}function c(_,v,u=0,m=_.length){let g=f(_,v,u,m-1);return g>u&&a(_[g-1],v)>-a(_[g],v)?g-1:g}return{left:f,center:c,
right:h}}function Zl(){return 0}function Hl(t){return t===null?NaN:+t}var Ti=bi(le),ta=Ti.right,ea=Ti.left,ia=bi(Hl).center;var Jl=Ei(Ai),ra=Ei(Gl);function Ei(t){return function(l,n,a=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((a=+a)>=0))throw new RangeError("invalid ry");let{data:f,width:h,height:c}=l;if(!((h=
Math.floor(h))>=0))throw new RangeError("invalid width");if(!((c=Math.floor(c!==void 0?c:f.length/h))>=0))throw new RangeError("invalid height");if(!h||!c||!n&&!a)return l;let _=n&&t(n),v=a&&t(a),u=f.
slice();return _&&v?(Yt(_,u,f,h,c),Yt(_,f,u,h,c),Yt(_,u,f,h,c),Dt(v,f,u,h,c),Dt(v,u,f,h,c),Dt(v,f,u,h,c)):_?(Yt(_,f,u,h,c),Yt(_,u,f,h,c),Yt(_,f,u,h,c)):v&&(Dt(v,f,u,h,c),Dt(v,u,f,h,c),Dt(v,f,u,h,c)),l}}
function Yt(t,l,n,a,f){for(let h=0,c=a*f;h<c;)t(l,n,h,h+=a,1)}function Dt(t,l,n,a,f){for(let h=0,c=a*f;h<a;++h)t(l,n,h,h+c,a)}function Gl(t){let l=Ai(t);return(n,a,f,h,c)=>{f<<=2,h<<=2,c<<=2,l(n,a,f+0,
h+0,c),l(n,a,f+1,h+1,c),l(n,a,f+2,h+2,c),l(n,a,f+3,h+3,c)}}function Ai(t){let l=Math.floor(t);if(l===t)return Vl(t);let n=t-l,a=2*t+1;return(f,h,c,_,v)=>{if(!((_-=v)>=c))return;let u=l*h[c],m=v*l,g=m+
v;for(let x=c,w=c+m;x<w;x+=v)u+=h[Math.min(_,x)];for(let x=c,w=_;x<=w;x+=v)u+=h[Math.min(_,x+m)],f[x]=(u+n*(h[Math.max(c,x-g)]+h[Math.min(_,x+g)]))/a,u-=h[Math.max(c,x-m)]}}function Vl(t){let l=2*t+1;
return(n,a,f,h,c)=>{if(!((h-=c)>=f))return;let _=t*a[f],v=c*t;for(let u=f,m=f+v;u<m;u+=c)_+=a[Math.min(h,u)];for(let u=f,m=h;u<=m;u+=c)_+=a[Math.min(h,u+v)],n[u]=_/l,_-=a[Math.max(f,u-v)]}}function jl(t,l){
let n=0;if(l===void 0)for(let a of t)a!=null&&(a=+a)>=a&&++n;else{let a=-1;for(let f of t)(f=l(f,++a,t))!=null&&(f=+f)>=f&&++n}return n}function Li(t,l){let n,a;if(l===void 0)for(let f of t)f!=null&&(n===void 0?f>=f&&(n=a=f):(n>f&&(n=f),a<f&&(a=f)));else{let f=-1;for(let h of t)(h=l(h,++f,t))!=null&&(n===void 0?h>=h&&(n=a=h):(n>h&&(n=
h),a<h&&(a=h)))}return[n,a]}var $l=Array.prototype,na=$l.slice;var Kl=Math.sqrt(50),Ql=Math.sqrt(10),ts=Math.sqrt(2);function se(t,l,n){let a=(l-t)/Math.max(0,n),f=Math.floor(Math.log10(a)),h=a/Math.pow(10,f),c=h>=Kl?10:h>=Ql?5:h>=ts?2:1,_,v,u;return f<0?(u=Math.
pow(10,-f)/c,_=Math.round(t*u),v=Math.round(l*u),_/u<t&&++_,v/u>l&&--v,u=-u):(u=Math.pow(10,f)*c,_=Math.round(t/u),v=Math.round(l/u),_*u<t&&++_,v*u>l&&--v),v<_&&.5<=n&&n<2?se(t,l,n*2):[_,v,u]}function Si(t,l,n){
if(l=+l,t=+t,n=+n,!(n>0))return[];if(t===l)return[t];let a=l<t,[f,h,c]=a?se(l,t,n):se(t,l,n);if(!(h>=f))return[];let _=h-f+1,v=new Array(_);if(a)if(c<0)for(let u=0;u<_;++u)v[u]=(h-u)/-c;else for(let u=0;u<
_;++u)v[u]=(h-u)*c;else if(c<0)for(let u=0;u<_;++u)v[u]=(f+u)/-c;else for(let u=0;u<_;++u)v[u]=(f+u)*c;return v}function es(t,l,n){return l=+l,t=+t,n=+n,se(t,l,n)[2]}function Ni(t,l,n){let a;for(;;){let f=es(t,l,n);if(f===a||f===0||!isFinite(f))return[t,l];if(f>0){let h=Math.ceil(t/f),c=Math.floor(l/f);t=(h-(h*f>t))*f,l=(c+(c*f<l))*f}else if(f<0){let h=-f,c=Math.ceil(
t*h),_=Math.floor(l*h);t=(c-(c/h>t))/h,l=(_+(_/h<l))/h}a=f}}function Oi(t){return Math.max(1,Math.ceil(Math.log(jl(t))/Math.LN2)+1)}var la=is(Math.random);function is(t){return function(n,a=0,f=n.length){let h=f-(a=+a);for(;h;){let c=t()*h--|0,_=n[h+a];n[h+a]=n[c+a],n[c+a]=_}return n}}var rs=Array.prototype,ns=rs.slice;function ls(t,l){return t-l}function ss(t){for(var l=0,n=t.length,a=t[n-1][1]*t[0][0]-t[n-1][0]*t[0][1];++l<n;)a+=t[l-1][1]*t[l][0]-t[l-1][0]*t[l][1];return a}var Xi=t=>()=>t;
function os(t,l){for(var n=-1,a=l.length,f;++n<a;)if(f=as(t,l[n]))return f;return 0}function as(t,l){for(var n=l[0],a=l[1],f=-1,h=0,c=t.length,_=c-1;h<c;_=h++){var v=t[h],u=v[0],m=v[1],g=t[_],x=g[0],w=g[1];
if(fs(v,g,l))return 0;m>a!=w>a&&n<(x-u)*(a-m)/(w-m)+u&&(f=-f)}return f}function fs(t,l,n){var a;return hs(t,l,n)&&us(t[a=+(t[0]===l[0])],n[a],l[a])}function hs(t,l,n){return(l[0]-t[0])*(n[1]-t[1])===(n[0]-
t[0])*(l[1]-t[1])}function us(t,l,n){return t<=l&&l<=n||n<=l&&l<=t}function ps(){}var _t=[[],[[[1,1.5],[.5,1]]],[[[1.5,1],[1,1.5]]],[[[1.5,1],[.5,1]]],[[[1,.5],[1.5,1]]],[[[1,1.5],[.5,1]],[[1,.5],[1.5,
1]]],[[[1,.5],[1,1.5]]],[[[1,.5],[.5,1]]],[[[.5,1],[1,.5]]],[[[1,1.5],[1,.5]]],[[[.5,1],[1,.5]],[[1.5,1],[1,1.5]]],[[[1.5,1],[1,.5]]],[[[.5,1],[1.5,1]]],[[[1,1.5],[1.5,1]]],[[[.5,1],[1,1.5]]],[]];function cs(){
var t=1,l=1,n=Oi,a=v;function f(u){var m=n(u);if(Array.isArray(m))m=m.slice().sort(ls);else{let g=Li(u,ds);for(m=Si(...Ni(g[0],g[1],m),m);m[m.length-1]>=g[1];)m.pop();for(;m[1]<g[0];)m.shift()}return m.
map(g=>h(u,g))}function h(u,m){let g=m==null?NaN:+m;if(isNaN(g))throw new Error(`invalid value: ${m}`);var x=[],w=[];return c(u,g,function(X){a(X,u,g),ss(X)>0?x.push([X]):w.push(X)}),w.forEach(function(X){
for(var E=0,S=x.length,L;E<S;++E)if(os((L=x[E])[0],X)!==-1){L.push(X);return}}),{type:"MultiPolygon",value:m,coordinates:x}}function c(u,m,g){var x=new Array,w=new Array,X,E,S,L,O,b;for(X=E=-1,L=gt(u[0],
m),_t[L<<1].forEach(M);++X<t-1;)S=L,L=gt(u[X+1],m),_t[S|L<<1].forEach(M);for(_t[L<<0].forEach(M);++E<l-1;){for(X=-1,L=gt(u[E*t+t],m),O=gt(u[E*t],m),_t[L<<1|O<<2].forEach(M);++X<t-1;)S=L,L=gt(u[E*t+t+X+
1],m),b=O,O=gt(u[E*t+X+1],m),_t[S|L<<1|O<<2|b<<3].forEach(M);_t[L|O<<3].forEach(M)}for(X=-1,O=u[E*t]>=m,_t[O<<2].forEach(M);++X<t-1;)b=O,O=gt(u[E*t+X+1],m),_t[O<<2|b<<3].forEach(M);_t[O<<3].forEach(M);
function M(F){var A=[F[0][0]+X,F[0][1]+E],B=[F[1][0]+X,F[1][1]+E],k=_(A),D=_(B),N,R;(N=w[k])?(R=x[D])?(delete w[N.end],delete x[R.start],N===R?(N.ring.push(B),g(N.ring)):x[N.start]=w[R.end]={start:N.start,
end:R.end,ring:N.ring.concat(R.ring)}):(delete w[N.end],N.ring.push(B),w[N.end=D]=N):(N=x[D])?(R=w[k])?(delete x[N.start],delete w[R.end],N===R?(N.ring.push(B),g(N.ring)):x[R.start]=w[N.end]={start:R.
start,end:N.end,ring:R.ring.concat(N.ring)}):(delete x[N.start],N.ring.unshift(A),x[N.start=k]=N):x[k]=w[D]={start:k,end:D,ring:[A,B]}}}function _(u){return u[0]*2+u[1]*(t+1)*4}function v(u,m,g){u.forEach(
function(x){var w=x[0],X=x[1],E=w|0,S=X|0,L=Ae(m[S*t+E]);w>0&&w<t&&E===w&&(x[0]=Yi(w,Ae(m[S*t+E-1]),L,g)),X>0&&X<l&&S===X&&(x[1]=Yi(X,Ae(m[(S-1)*t+E]),L,g))})}return f.contour=h,f.size=function(u){if(!arguments.
length)return[t,l];var m=Math.floor(u[0]),g=Math.floor(u[1]);if(!(m>=0&&g>=0))throw new Error("invalid size");return t=m,l=g,f},f.thresholds=function(u){return arguments.length?(n=typeof u=="function"?
u:Array.isArray(u)?Xi(ns.call(u)):Xi(u),f):n},f.smooth=function(u){return arguments.length?(a=u?v:ps,f):a===v},f}function ds(t){return isFinite(t)?t:NaN}function gt(t,l){return t==null?!1:+t>=l}function Ae(t){
return t==null||isNaN(t=+t)?-1/0:t}function Yi(t,l,n,a){let f=a-l,h=n-l,c=isFinite(f)||isFinite(h)?f/h:Math.sign(f)/Math.sign(h);return isNaN(c)?t:t+c-.5}var vs=ArrayBuffer,K=Uint8Array,oe=Uint16Array,_s=Int16Array;var ae=Int32Array,Le=function(t,l,n){if(K.prototype.slice)return K.prototype.slice.call(t,l,n);(l==null||l<0)&&(l=0),(n==null||n>t.length)&&(n=t.length);var a=new K(n-l);return a.set(t.subarray(l,n)),
a},Zt=function(t,l,n,a){if(K.prototype.fill)return K.prototype.fill.call(t,l,n,a);for((n==null||n<0)&&(n=0),(a==null||a>t.length)&&(a=t.length);n<a;++n)t[n]=l;return t},ms=function(t,l,n,a){if(K.prototype.
copyWithin)return K.prototype.copyWithin.call(t,l,n,a);for((n==null||n<0)&&(n=0),(a==null||a>t.length)&&(a=t.length);n<a;)t[l++]=t[n++]};var ys=["invalid zstd data","window size too large (>2046MB)","invalid block type","FSE accuracy too high","match distance too far back","unexpected EOF"],V=function(t,l,n){var a=new Error(l||ys[t]);if(a.
code=t,Error.captureStackTrace&&Error.captureStackTrace(a,V),!n)throw a;return a},Di=function(t,l,n){for(var a=0,f=0;a<n;++a)f|=t[l++]<<(a<<3);return f},Ps=function(t,l){return(t[l]|t[l+1]<<8|t[l+2]<<
16|t[l+3]<<24)>>>0},xs=function(t,l){var n=t[0]|t[1]<<8|t[2]<<16;if(n==3126568&&t[3]==253){var a=t[4],f=a>>5&1,h=a>>2&1,c=a&3,_=a>>6;a&8&&V(0);var v=6-f,u=c==3?4:c,m=Di(t,v,u);v+=u;var g=_?1<<_:f,x=Di(
t,v,g)+(_==1&&256),w=x;if(!f){var X=1<<10+(t[5]>>3);w=X+(X>>3)*(t[5]&7)}w>2145386496&&V(1);var E=new K((l==1?x||w:l?0:w)+12);return E[0]=1,E[4]=4,E[8]=8,{b:v+g,y:0,l:0,d:m,w:l&&l!=1?l:E.subarray(12),e:w,
o:new ae(E.buffer,0,3),u:x,c:h,m:Math.min(131072,w)}}else if((n>>4|t[3]<<20)==25481893)return Ps(t,4)+8;V(0)},It=function(t){for(var l=0;1<<l<=t;++l);return l-1},Ht=function(t,l,n){var a=(l<<3)+4,f=(t[l]&
15)+5;f>n&&V(3);for(var h=1<<f,c=h,_=-1,v=-1,u=-1,m=h,g=new vs(512+(h<<2)),x=new _s(g,0,256),w=new oe(g,0,256),X=new oe(g,512,h),E=512+(h<<1),S=new K(g,E,h),L=new K(g,E+h);_<255&&c>0;){var O=It(c+1),b=a>>
3,M=(1<<O+1)-1,F=(t[b]|t[b+1]<<8|t[b+2]<<16)>>(a&7)&M,A=(1<<O)-1,B=M-c-1,k=F&A;if(k<B?(a+=O,F=k):(a+=O+1,F>A&&(F-=B)),x[++_]=--F,F==-1?(c+=F,S[--m]=_):c-=F,!F)do{var D=a>>3;v=(t[D]|t[D+1]<<8)>>(a&7)&3,
a+=2,_+=v}while(v==3)}(_>255||c)&&V(0);for(var N=0,R=(h>>1)+(h>>3)+3,tt=h-1,et=0;et<=_;++et){var H=x[et];if(H<1){w[et]=-H;continue}for(u=0;u<H;++u){S[N]=et;do N=N+R&tt;while(N>=m)}}for(N&&V(0),u=0;u<h;++u){
var W=w[S[u]]++,it=L[u]=f-It(W);X[u]=(W<<it)-h}return[a+7>>3,{b:f,s:S,n:L,t:X}]},ws=function(t,l){var n=0,a=-1,f=new K(292),h=t[l],c=f.subarray(0,256),_=f.subarray(256,268),v=new oe(f.buffer,268);if(h<
128){var u=Ht(t,l+1,6),m=u[0],g=u[1];l+=h;var x=m<<3,w=t[l];w||V(0);for(var X=0,E=0,S=g.b,L=S,O=(++l<<3)-8+It(w);O-=S,!(O<x);){var b=O>>3;if(X+=(t[b]|t[b+1]<<8)>>(O&7)&(1<<S)-1,c[++a]=g.s[X],O-=L,O<x)
break;b=O>>3,E+=(t[b]|t[b+1]<<8)>>(O&7)&(1<<L)-1,c[++a]=g.s[E],S=g.n[X],X=g.t[X],L=g.n[E],E=g.t[E]}++a>255&&V(0)}else{for(a=h-127;n<a;n+=2){var M=t[++l];c[n]=M>>4,c[n+1]=M&15}++l}var F=0;for(n=0;n<a;++n){
var A=c[n];A>11&&V(0),F+=A&&1<<A-1}var B=It(F)+1,k=1<<B,D=k-F;for(D&D-1&&V(0),c[a++]=It(D)+1,n=0;n<a;++n){var A=c[n];++_[c[n]=A&&B+1-A]}var N=new K(k<<1),R=N.subarray(0,k),tt=N.subarray(k);for(v[B]=0,
n=B;n>0;--n){var et=v[n];Zt(tt,n,et,v[n-1]=et+_[n]*(1<<B-n))}for(v[0]!=k&&V(0),n=0;n<a;++n){var H=c[n];if(H){var W=v[H];Zt(R,n,W,v[H]=W+(1<<B-H))}}return[l,{n:tt,b:B,s:R}]},Cs=Ht(new K([81,16,99,140,49,
198,24,99,12,33,196,24,99,102,102,134,70,146,4]),0,6)[1],gs=Ht(new K([33,20,196,24,99,140,33,132,16,66,8,33,132,16,66,8,33,68,68,68,68,68,68,68,68,36,9]),0,6)[1],Is=Ht(new K([32,132,16,66,102,70,68,68,
68,68,36,73,2]),0,5)[1],Bi=function(t,l){for(var n=t.length,a=new ae(n),f=0;f<n;++f)a[f]=l,l+=1<<t[f];return a},Se=new K(new ae([0,0,0,0,16843009,50528770,134678020,202050057,269422093]).buffer,0,36),
bs=Bi(Se,0),Ne=new K(new ae([0,0,0,0,0,0,0,0,16843009,50528770,117769220,185207048,252579084,16]).buffer,0,53),Ts=Bi(Ne,3),qt=function(t,l,n){var a=t.length,f=l.length,h=t[a-1],c=(1<<n.b)-1,_=-n.b;h||
V(0);for(var v=0,u=n.b,m=(a<<3)-8+It(h)-u,g=-1;m>_&&g<f;){var x=m>>3,w=(t[x]|t[x+1]<<8|t[x+2]<<16)>>(m&7);v=(v<<u|w)&c,l[++g]=n.s[v],m-=u=n.n[v]}(m!=_||g+1!=f)&&V(0)},Es=function(t,l,n){var a=6,f=l.length,
h=f+3>>2,c=h<<1,_=h+c;qt(t.subarray(a,a+=t[0]|t[1]<<8),l.subarray(0,h),n),qt(t.subarray(a,a+=t[2]|t[3]<<8),l.subarray(h,c),n),qt(t.subarray(a,a+=t[4]|t[5]<<8),l.subarray(c,_),n),qt(t.subarray(a),l.subarray(
_),n)},As=function(t,l,n){var a,f=l.b,h=t[f],c=h>>1&3;l.l=h&1;var _=h>>3|t[f+1]<<5|t[f+2]<<13,v=(f+=3)+_;if(c==1)return f>=t.length?void 0:(l.b=f+1,n?(Zt(n,t[f],l.y,l.y+=_),n):Zt(new K(_),t[f]));if(!(v>
t.length)){if(c==0)return l.b=v,n?(n.set(t.subarray(f,v),l.y),l.y+=_,n):Le(t,f,v);if(c==2){var u=t[f],m=u&3,g=u>>2&3,x=u>>4,w=0,X=0;m<2?g&1?x|=t[++f]<<4|(g&2&&t[++f]<<12):x=u>>3:(X=g,g<2?(x|=(t[++f]&63)<<
4,w=t[f]>>6|t[++f]<<2):g==2?(x|=t[++f]<<4|(t[++f]&3)<<12,w=t[f]>>2|t[++f]<<6):(x|=t[++f]<<4|(t[++f]&63)<<12,w=t[f]>>6|t[++f]<<2|t[++f]<<10)),++f;var E=n?n.subarray(l.y,l.y+l.m):new K(l.m),S=E.length-x;
if(m==0)E.set(t.subarray(f,f+=x),S);else if(m==1)Zt(E,t[f++],S);else{var L=l.h;if(m==2){var O=ws(t,f);w+=f-(f=O[0]),l.h=L=O[1]}else L||V(0);(X?Es:qt)(t.subarray(f,f+=w),E.subarray(S),L)}var b=t[f++];if(b){
b==255?b=(t[f++]|t[f++]<<8)+32512:b>127&&(b=b-128<<8|t[f++]);var M=t[f++];M&3&&V(0);for(var F=[gs,Is,Cs],A=2;A>-1;--A){var B=M>>(A<<1)+2&3;if(B==1){var k=new K([0,0,t[f++]]);F[A]={s:k.subarray(2,3),n:k.
subarray(0,1),t:new oe(k.buffer,0,1),b:0}}else B==2?(a=Ht(t,f,9-(A&1)),f=a[0],F[A]=a[1]):B==3&&(l.t||V(0),F[A]=l.t[A])}var D=l.t=F,N=D[0],R=D[1],tt=D[2],et=t[v-1];et||V(0);var H=(v<<3)-8+It(et)-tt.b,W=H>>
3,it=0,Tt=(t[W]|t[W+1]<<8)>>(H&7)&(1<<tt.b)-1;W=(H-=R.b)>>3;var Et=(t[W]|t[W+1]<<8)>>(H&7)&(1<<R.b)-1;W=(H-=N.b)>>3;var At=(t[W]|t[W+1]<<8)>>(H&7)&(1<<N.b)-1;for(++b;--b;){var Rt=tt.s[Tt],Kt=tt.n[Tt],
Wt=N.s[At],Qt=N.n[At],ft=R.s[Et],te=R.n[Et];W=(H-=ft)>>3;var ee=1<<ft,dt=ee+((t[W]|t[W+1]<<8|t[W+2]<<16|t[W+3]<<24)>>>(H&7)&ee-1);W=(H-=Ne[Wt])>>3;var wt=Ts[Wt]+((t[W]|t[W+1]<<8|t[W+2]<<16)>>(H&7)&(1<<
Ne[Wt])-1);W=(H-=Se[Rt])>>3;var Lt=bs[Rt]+((t[W]|t[W+1]<<8|t[W+2]<<16)>>(H&7)&(1<<Se[Rt])-1);if(W=(H-=Kt)>>3,Tt=tt.t[Tt]+((t[W]|t[W+1]<<8)>>(H&7)&(1<<Kt)-1),W=(H-=Qt)>>3,At=N.t[At]+((t[W]|t[W+1]<<8)>>
(H&7)&(1<<Qt)-1),W=(H-=te)>>3,Et=R.t[Et]+((t[W]|t[W+1]<<8)>>(H&7)&(1<<te)-1),dt>3)l.o[2]=l.o[1],l.o[1]=l.o[0],l.o[0]=dt-=3;else{var St=dt-(Lt!=0);St?(dt=St==3?l.o[0]-1:l.o[St],St>1&&(l.o[2]=l.o[1]),l.
o[1]=l.o[0],l.o[0]=dt):dt=l.o[0]}for(var A=0;A<Lt;++A)E[it+A]=E[S+A];it+=Lt,S+=Lt;var lt=it-dt;if(lt<0){var Ct=-lt,xe=l.e+lt;Ct>wt&&(Ct=wt);for(var A=0;A<Ct;++A)E[it+A]=l.w[xe+A];it+=Ct,wt-=Ct,lt=0}for(var A=0;A<
wt;++A)E[it+A]=E[lt+A];it+=wt}if(it!=S)for(;S<E.length;)E[it++]=E[S++];else it=E.length;n?l.y+=it:E=Le(E,0,it)}else if(n){if(l.y+=x,S)for(var A=0;A<x;++A)E[A]=E[S+A]}else S&&(E=Le(E,S));return l.b=v,E}
V(2)}},Mi=function(t,l){if(t.length==1)return t[0];for(var n=new K(l),a=0,f=0;a<t.length;++a){var h=t[a];n.set(h,f),f+=h.length}return n};var Ls=(function(){function t(l){this.ondata=l,this.c=[],this.l=0,this.z=0}return t.prototype.push=function(l,n){if(typeof this.s=="number"){var a=Math.min(l.length,this.s);l=l.subarray(a),this.s-=a}var f=l.
length,h=f+this.l;if(!this.s){if(n){if(!h){this.ondata(new K(0),!0);return}h<5&&V(5)}else if(h<18){this.c.push(l),this.l=h;return}if(this.l&&(this.c.push(l),l=Mi(this.c,h),this.c=[],this.l=0),typeof(this.
s=xs(l))=="number")return this.push(l,n)}if(typeof this.s!="number"){if(h<(this.z||3)){n&&V(5),this.c.push(l),this.l=h;return}if(this.l&&(this.c.push(l),l=Mi(this.c,h),this.c=[],this.l=0),!this.z&&h<(this.
z=l[this.s.b]&2?4:3+(l[this.s.b]>>3|l[this.s.b+1]<<5|l[this.s.b+2]<<13))){n&&V(5),this.c.push(l),this.l=h;return}else this.z=0;for(;;){var c=As(l,this.s);if(c)this.ondata(c,!1),ms(this.s.w,0,c.length),
this.s.w.set(c,this.s.w.length-c.length);else{n&&V(5);var _=l.subarray(this.s.b);this.s.b=0,this.c.push(_),this.l+=_.length;return}if(this.s.l){var v=l.subarray(this.s.b);this.s=this.s.c*4,this.push(v,
n);return}}}else n&&V(5)},t})();var ki=4,Fi=0,zi=1,Ss=2;function kt(t){let l=t.length;for(;--l>=0;)t[l]=0}var Ns=0,Os=1,Xs=2,Ys=29,je=256,Ds=286,$e=30,wr=19,Cr=573,gr=15,Oe=16;var Ir=256,br=16,Tr=17,Er=18,Ms=new Uint8Array([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0]),Bs=new Uint8Array([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13]),ua=new Uint8Array(
[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,3,7]),Ar=new Uint8Array([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),ks=512,Lr=new Array(288*2);kt(Lr);var Sr=new Array($e*2);kt(Sr);var qe=new Array(ks);kt(qe);
var Ke=new Array(256);kt(Ke);var Nr=new Array(Ys);kt(Nr);var Or=new Array($e);kt(Or);var Xr=t=>t<256?qe[t]:qe[256+(t>>>7)],ce=(t,l)=>{t.pending_buf[t.pending++]=l&255,t.pending_buf[t.pending++]=l>>>8&255},st=(t,l,n)=>{t.bi_valid>Oe-n?(t.bi_buf|=l<<t.bi_valid&65535,ce(t,t.bi_buf),t.bi_buf=
l>>Oe-t.bi_valid,t.bi_valid+=n-Oe):(t.bi_buf|=l<<t.bi_valid&65535,t.bi_valid+=n)},yt=(t,l,n)=>{st(t,n[l*2],n[l*2+1])},Fs=(t,l)=>{let n=0;do n|=t&1,t>>>=1,n<<=1;while(--l>0);return n>>>1};var zs=(t,l)=>{let n=l.dyn_tree,a=l.max_code,f=l.stat_desc.static_tree,h=l.stat_desc.has_stree,c=l.stat_desc.extra_bits,_=l.stat_desc.extra_base,v=l.stat_desc.max_length,u,m,g,x,w,X,E=0;for(x=0;x<=gr;x++)
t.bl_count[x]=0;for(n[t.heap[t.heap_max]*2+1]=0,u=t.heap_max+1;u<Cr;u++)m=t.heap[u],x=n[n[m*2+1]*2+1]+1,x>v&&(x=v,E++),n[m*2+1]=x,!(m>a)&&(t.bl_count[x]++,w=0,m>=_&&(w=c[m-_]),X=n[m*2],t.opt_len+=X*(x+
w),h&&(t.static_len+=X*(f[m*2+1]+w)));if(E!==0){do{for(x=v-1;t.bl_count[x]===0;)x--;t.bl_count[x]--,t.bl_count[x+1]+=2,t.bl_count[v]--,E-=2}while(E>0);for(x=v;x!==0;x--)for(m=t.bl_count[x];m!==0;)g=t.
heap[--u],!(g>a)&&(n[g*2+1]!==x&&(t.opt_len+=(x-n[g*2+1])*n[g*2],n[g*2+1]=x),m--)}},Rs=(t,l,n)=>{let a=new Array(16),f=0,h,c;for(h=1;h<=gr;h++)f=f+n[h-1]<<1,a[h]=f;for(c=0;c<=l;c++){let _=t[c*2+1];_!==
0&&(t[c*2]=Fs(a[_]++,_))}};var Ws=t=>{let l;for(l=0;l<Ds;l++)t.dyn_ltree[l*2]=0;for(l=0;l<$e;l++)t.dyn_dtree[l*2]=0;for(l=0;l<wr;l++)t.bl_tree[l*2]=0;t.dyn_ltree[Ir*2]=1,t.opt_len=t.static_len=0,t.sym_next=t.matches=0},Yr=t=>{t.
bi_valid>8?ce(t,t.bi_buf):t.bi_valid>0&&(t.pending_buf[t.pending++]=t.bi_buf),t.bi_buf=0,t.bi_valid=0},Ri=(t,l,n,a)=>{let f=l*2,h=n*2;return t[f]<t[h]||t[f]===t[h]&&a[l]<=a[n]},Xe=(t,l,n)=>{let a=t.heap[n],
f=n<<1;for(;f<=t.heap_len&&(f<t.heap_len&&Ri(l,t.heap[f+1],t.heap[f],t.depth)&&f++,!Ri(l,a,t.heap[f],t.depth));)t.heap[n]=t.heap[f],n=f,f<<=1;t.heap[n]=a},Wi=(t,l,n)=>{let a,f,h=0,c,_;if(t.sym_next!==
0)do a=t.pending_buf[t.sym_buf+h++]&255,a+=(t.pending_buf[t.sym_buf+h++]&255)<<8,f=t.pending_buf[t.sym_buf+h++],a===0?yt(t,f,l):(c=Ke[f],yt(t,c+je+1,l),_=Ms[c],_!==0&&(f-=Nr[c],st(t,f,_)),a--,c=Xr(a),
yt(t,c,n),_=Bs[c],_!==0&&(a-=Or[c],st(t,a,_)));while(h<t.sym_next);yt(t,Ir,l)},Ze=(t,l)=>{let n=l.dyn_tree,a=l.stat_desc.static_tree,f=l.stat_desc.has_stree,h=l.stat_desc.elems,c,_,v=-1,u;for(t.heap_len=
0,t.heap_max=Cr,c=0;c<h;c++)n[c*2]!==0?(t.heap[++t.heap_len]=v=c,t.depth[c]=0):n[c*2+1]=0;for(;t.heap_len<2;)u=t.heap[++t.heap_len]=v<2?++v:0,n[u*2]=1,t.depth[u]=0,t.opt_len--,f&&(t.static_len-=a[u*2+
1]);for(l.max_code=v,c=t.heap_len>>1;c>=1;c--)Xe(t,n,c);u=h;do c=t.heap[1],t.heap[1]=t.heap[t.heap_len--],Xe(t,n,1),_=t.heap[1],t.heap[--t.heap_max]=c,t.heap[--t.heap_max]=_,n[u*2]=n[c*2]+n[_*2],t.depth[u]=
(t.depth[c]>=t.depth[_]?t.depth[c]:t.depth[_])+1,n[c*2+1]=n[_*2+1]=u,t.heap[1]=u++,Xe(t,n,1);while(t.heap_len>=2);t.heap[--t.heap_max]=t.heap[1],zs(t,l),Rs(n,v,t.bl_count)},Ui=(t,l,n)=>{let a,f=-1,h,c=l[1],
_=0,v=7,u=4;for(c===0&&(v=138,u=3),l[(n+1)*2+1]=65535,a=0;a<=n;a++)h=c,c=l[(a+1)*2+1],!(++_<v&&h===c)&&(_<u?t.bl_tree[h*2]+=_:h!==0?(h!==f&&t.bl_tree[h*2]++,t.bl_tree[br*2]++):_<=10?t.bl_tree[Tr*2]++:
t.bl_tree[Er*2]++,_=0,f=h,c===0?(v=138,u=3):h===c?(v=6,u=3):(v=7,u=4))},qi=(t,l,n)=>{let a,f=-1,h,c=l[1],_=0,v=7,u=4;for(c===0&&(v=138,u=3),a=0;a<=n;a++)if(h=c,c=l[(a+1)*2+1],!(++_<v&&h===c)){if(_<u)do
yt(t,h,t.bl_tree);while(--_!==0);else h!==0?(h!==f&&(yt(t,h,t.bl_tree),_--),yt(t,br,t.bl_tree),st(t,_-3,2)):_<=10?(yt(t,Tr,t.bl_tree),st(t,_-3,3)):(yt(t,Er,t.bl_tree),st(t,_-11,7));_=0,f=h,c===0?(v=138,
u=3):h===c?(v=6,u=3):(v=7,u=4)}},Us=t=>{let l;for(Ui(t,t.dyn_ltree,t.l_desc.max_code),Ui(t,t.dyn_dtree,t.d_desc.max_code),Ze(t,t.bl_desc),l=wr-1;l>=3&&t.bl_tree[Ar[l]*2+1]===0;l--);return t.opt_len+=3*
(l+1)+5+5+4,l},qs=(t,l,n,a)=>{let f;for(st(t,l-257,5),st(t,n-1,5),st(t,a-4,4),f=0;f<a;f++)st(t,t.bl_tree[Ar[f]*2+1],3);qi(t,t.dyn_ltree,l-1),qi(t,t.dyn_dtree,n-1)},Zs=t=>{let l=4093624447,n;for(n=0;n<=
31;n++,l>>>=1)if(l&1&&t.dyn_ltree[n*2]!==0)return Fi;if(t.dyn_ltree[18]!==0||t.dyn_ltree[20]!==0||t.dyn_ltree[26]!==0)return zi;for(n=32;n<je;n++)if(t.dyn_ltree[n*2]!==0)return zi;return Fi};var He=(t,l,n,a)=>{st(t,(Ns<<1)+(a?1:0),3),Yr(t),ce(t,n),ce(t,~n),n&&t.pending_buf.set(t.window.subarray(l,l+n),t.pending),t.pending+=n};var Hs=(t,l,n,a)=>{let f,h,c=0;t.level>0?(t.strm.data_type===Ss&&(t.strm.data_type=Zs(t)),Ze(t,t.l_desc),Ze(t,t.d_desc),c=Us(t),f=t.opt_len+3+7>>>3,h=t.static_len+3+7>>>3,(h<=f||t.strategy===ki)&&(f=h)):
f=h=n+5,n+4<=f&&l!==-1?He(t,l,n,a):t.strategy===ki||h===f?(st(t,(Os<<1)+(a?1:0),3),Wi(t,Lr,Sr)):(st(t,(Xs<<1)+(a?1:0),3),qs(t,t.l_desc.max_code+1,t.d_desc.max_code+1,c+1),Wi(t,t.dyn_ltree,t.dyn_dtree)),
Ws(t),a&&Yr(t)},Jt=(t,l,n)=>(t.pending_buf[t.sym_buf+t.sym_next++]=l,t.pending_buf[t.sym_buf+t.sym_next++]=l>>8,t.pending_buf[t.sym_buf+t.sym_next++]=n,l===0?t.dyn_ltree[n*2]++:(t.matches++,l--,t.dyn_ltree[(Ke[n]+
je+1)*2]++,t.dyn_dtree[Xr(l)*2]++),t.sym_next===t.sym_end),de=(t,l,n,a)=>{let f=t&65535|0,h=t>>>16&65535|0,c=0;for(;n!==0;){c=n>2e3?2e3:n,n-=c;do f=f+l[a++]|0,h=h+f|0;while(--c);f%=65521,h%=65521}return f|
h<<16|0},Js=()=>{let t=new Uint32Array(2048),l;for(let n=0;n<256;n++){l=n;for(let a=0;a<8;a++)l=l&1?3988292384^l>>>1:l>>>1;t[n]=l}for(let n=0;n<256;n++){l=t[n];for(let a=256;a<256*8;a+=256)l=t[l&255]^
l>>>8,t[a+n]=l}return t},Gs=Js(),ot=(t,l,n,a)=>{let f=Gs,h=a+n,c=a;t^=-1;for(let _=h-7;c<_;c+=8)t^=l[c]|l[c+1]<<8|l[c+2]<<16|l[c+3]<<24,t=f[1792+(t&255)]^f[1536+(t>>>8&255)]^f[1280+(t>>>16&255)]^f[1024+
(t>>>24)]^f[768+l[c+4]]^f[512+l[c+5]]^f[256+l[c+6]]^f[l[c+7]];for(;c<h;c++)t=t>>>8^f[(t^l[c])&255];return t^-1},Ye={2:"need dictionary",1:"stream end",0:"","-1":"file error","-2":"stream error","-3":"\
data error","-4":"insufficient memory","-5":"buffer error","-6":"incompatible version"};var Q=3,De=258,ct=262;var Pt=1,Qe=2,ti=3,ei=4;var Vs=t=>{let l,n,a,f=t.w_size;l=t.hash_size,a=l;do n=t.head[--a],t.head[a]=n>=f?n-f:0;while(--l);l=f,a=l;do n=t.prev[--a],t.prev[a]=n>=f?n-f:0;while(--l)},ii=(t,l,n)=>(l<<t.hash_shift^n)&t.hash_mask,
Bt=(t,l)=>{let n;if(t.legacy_hash)n=t.ins_h=ii(t,t.ins_h,t.window[l+Q-1]);else{let f=t.window,h=f[l]|f[l+1]<<8|f[l+2]<<16|f[l+3]<<24;n=t.ins_h=Math.imul(h,66521)+66521>>>16&t.hash_mask}let a=t.prev[l&
t.w_mask]=t.head[n];return t.head[n]=l,a},Je=t=>{let l=t.state,n=l.pending;n>t.avail_out&&(n=t.avail_out),n!==0&&(t.output.set(l.pending_buf.subarray(l.pending_out,l.pending_out+n),t.next_out),t.next_out+=
n,l.pending_out+=n,t.total_out+=n,t.avail_out-=n,l.pending-=n,l.pending===0&&(l.pending_out=0))},bt=(t,l)=>{Hs(t,t.block_start>=0?t.block_start:-1,t.strstart-t.block_start,l),t.block_start=t.strstart,
Je(t.strm)};var Ge=(t,l,n,a)=>{let f=t.avail_in;return f>a&&(f=a),f===0?0:(t.avail_in-=f,l.set(t.input.subarray(t.next_in,t.next_in+f),n),t.state.wrap===1?t.adler=de(t.adler,l,f,n):t.state.wrap===2&&(t.adler=ot(t.
adler,l,f,n)),t.next_in+=f,t.total_in+=f,f)},Dr=(t,l)=>{let n=t.max_chain_length,a=t.strstart,f,h,c=t.prev_length,_=t.nice_match,v=t.strstart>t.w_size-ct?t.strstart-(t.w_size-ct):0,u=t.window,m=t.w_mask,
g=t.prev,x=t.strstart+De,w=u[a+c-1],X=u[a+c];t.prev_length>=t.good_match&&(n>>=2),_>t.lookahead&&(_=t.lookahead);do if(f=l,!(u[f+c]!==X||u[f+c-1]!==w||u[f]!==u[a]||u[++f]!==u[a+1])){a+=2,f++;do;while(u[++a]===
u[++f]&&u[++a]===u[++f]&&u[++a]===u[++f]&&u[++a]===u[++f]&&u[++a]===u[++f]&&u[++a]===u[++f]&&u[++a]===u[++f]&&u[++a]===u[++f]&&a<x);if(h=De-(x-a),a=x-De,h>c){if(t.match_start=l,c=h,h>=_)break;w=u[a+c-
1],X=u[a+c]}}while((l=g[l&m])>v&&--n!==0);return c<=t.lookahead?c:t.lookahead},Mr=t=>{let l=t.w_size,n,a,f;do{if(a=t.window_size-t.lookahead-t.strstart,t.strstart>=l+(l-ct)&&(t.window.set(t.window.subarray(
l,l+l-a),0),t.match_start-=l,t.strstart-=l,t.block_start-=l,t.insert>t.strstart&&(t.insert=t.strstart),Vs(t),a+=l),t.strm.avail_in===0)break;if(n=Ge(t.strm,t.window,t.strstart+t.lookahead,a),t.lookahead+=
n,t.legacy_hash){if(t.lookahead+t.insert>=Q)for(f=t.strstart-t.insert,t.ins_h=t.window[f],t.ins_h=ii(t,t.ins_h,t.window[f+1]);t.insert&&(Bt(t,f),f++,t.insert--,!(t.lookahead+t.insert<Q)););}else if(t.
lookahead+t.insert>Q)for(f=t.strstart-t.insert;t.insert&&(Bt(t,f),f++,t.insert--,!(t.lookahead+t.insert<=Q)););}while(t.lookahead<ct&&t.strm.avail_in!==0)},js=(t,l)=>{let n=t.pending_buf_size-5>t.w_size?
t.w_size:t.pending_buf_size-5,a,f,h,c=0,_=t.strm.avail_in;do{if(a=65535,h=t.bi_valid+42>>3,t.strm.avail_out<h||(h=t.strm.avail_out-h,f=t.strstart-t.block_start,a>f+t.strm.avail_in&&(a=f+t.strm.avail_in),
a>h&&(a=h),a<n&&(a===0&&l!==4||l===0||a!==f+t.strm.avail_in)))break;c=l===4&&a===f+t.strm.avail_in?1:0,He(t,0,0,c),t.pending_buf[t.pending-4]=a,t.pending_buf[t.pending-3]=a>>8,t.pending_buf[t.pending-
2]=~a,t.pending_buf[t.pending-1]=~a>>8,Je(t.strm),f&&(f>a&&(f=a),t.strm.output.set(t.window.subarray(t.block_start,t.block_start+f),t.strm.next_out),t.strm.next_out+=f,t.strm.avail_out-=f,t.strm.total_out+=
f,t.block_start+=f,a-=f),a&&(Ge(t.strm,t.strm.output,t.strm.next_out,a),t.strm.next_out+=a,t.strm.avail_out-=a,t.strm.total_out+=a)}while(c===0);return _-=t.strm.avail_in,_&&(_>=t.w_size?(t.matches=2,
t.window.set(t.strm.input.subarray(t.strm.next_in-t.w_size,t.strm.next_in),0),t.strstart=t.w_size,t.insert=t.strstart):(t.window_size-t.strstart<=_&&(t.strstart-=t.w_size,t.window.set(t.window.subarray(
t.w_size,t.w_size+t.strstart),0),t.matches<2&&t.matches++,t.insert>t.strstart&&(t.insert=t.strstart)),t.window.set(t.strm.input.subarray(t.strm.next_in-_,t.strm.next_in),t.strstart),t.strstart+=_,t.insert+=
_>t.w_size-t.insert?t.w_size-t.insert:_),t.block_start=t.strstart),t.high_water<t.strstart&&(t.high_water=t.strstart),c?ei:l!==0&&l!==4&&t.strm.avail_in===0&&t.strstart===t.block_start?Qe:(h=t.window_size-
t.strstart,t.strm.avail_in>h&&t.block_start>=t.w_size&&(t.block_start-=t.w_size,t.strstart-=t.w_size,t.window.set(t.window.subarray(t.w_size,t.w_size+t.strstart),0),t.matches<2&&t.matches++,h+=t.w_size,
t.insert>t.strstart&&(t.insert=t.strstart)),h>t.strm.avail_in&&(h=t.strm.avail_in),h&&(Ge(t.strm,t.window,t.strstart,h),t.strstart+=h,t.insert+=h>t.w_size-t.insert?t.w_size-t.insert:h),t.high_water<t.
strstart&&(t.high_water=t.strstart),h=t.bi_valid+42>>3,h=t.pending_buf_size-h>65535?65535:t.pending_buf_size-h,n=h>t.w_size?t.w_size:h,f=t.strstart-t.block_start,(f>=n||(f||l===4)&&l!==0&&t.strm.avail_in===
0&&f<=h)&&(a=f>h?h:f,c=l===4&&t.strm.avail_in===0&&a===f?1:0,He(t,t.block_start,a,c),t.block_start+=a,Je(t.strm)),c?ti:Pt)},Me=(t,l)=>{let n,a;for(;;){if(t.lookahead<ct){if(Mr(t),t.lookahead<ct&&l===0)
return Pt;if(t.lookahead===0)break}if(n=0,t.lookahead>=Q&&(n=Bt(t,t.strstart)),n!==0&&t.strstart-n<=t.w_size-ct&&(t.match_length=Dr(t,n)),t.match_length>=Q)if(a=Jt(t,t.strstart-t.match_start,t.match_length-
Q),t.lookahead-=t.match_length,t.match_length<=t.max_lazy_match&&t.lookahead>=Q){t.match_length--;do t.strstart++,n=Bt(t,t.strstart);while(--t.match_length!==0);t.strstart++}else t.strstart+=t.match_length,
t.match_length=0,t.legacy_hash&&(t.ins_h=t.window[t.strstart],t.ins_h=ii(t,t.ins_h,t.window[t.strstart+1]));else a=Jt(t,0,t.window[t.strstart]),t.lookahead--,t.strstart++;if(a&&(bt(t,!1),t.strm.avail_out===
0))return Pt}return t.insert=t.strstart<Q-1?t.strstart:Q-1,l===4?(bt(t,!0),t.strm.avail_out===0?ti:ei):t.sym_next&&(bt(t,!1),t.strm.avail_out===0)?Pt:Qe},Mt=(t,l)=>{let n,a,f;for(;;){if(t.lookahead<ct){
if(Mr(t),t.lookahead<ct&&l===0)return Pt;if(t.lookahead===0)break}if(n=0,t.lookahead>=Q&&(n=Bt(t,t.strstart)),t.prev_length=t.match_length,t.prev_match=t.match_start,t.match_length=Q-1,n!==0&&t.prev_length<
t.max_lazy_match&&t.strstart-n<=t.w_size-ct&&(t.match_length=Dr(t,n),t.match_length<=5&&(t.strategy===1||t.match_length===Q&&t.strstart-t.match_start>4096)&&(t.match_length=Q-1)),t.prev_length>=Q&&t.match_length<=
t.prev_length){f=t.strstart+t.lookahead-Q,a=Jt(t,t.strstart-1-t.prev_match,t.prev_length-Q),t.lookahead-=t.prev_length-1,t.prev_length-=2;do++t.strstart<=f&&(n=Bt(t,t.strstart));while(--t.prev_length!==
0);if(t.match_available=0,t.match_length=Q-1,t.strstart++,a&&(bt(t,!1),t.strm.avail_out===0))return Pt}else if(t.match_available){if(a=Jt(t,0,t.window[t.strstart-1]),a&&bt(t,!1),t.strstart++,t.lookahead--,
t.strm.avail_out===0)return Pt}else t.match_available=1,t.strstart++,t.lookahead--}return t.match_available&&(a=Jt(t,0,t.window[t.strstart-1]),t.match_available=0),t.insert=t.strstart<Q-1?t.strstart:Q-
1,l===4?(bt(t,!0),t.strm.avail_out===0?ti:ei):t.sym_next&&(bt(t,!1),t.strm.avail_out===0)?Pt:Qe};var pt=class{constructor(t,l,n,a,f){this.good_length=t,this.max_lazy=l,this.nice_length=n,this.max_chain=a,this.func=f}},pa=[new pt(0,0,0,0,js),new pt(4,4,8,4,Me),new pt(4,5,16,8,Me),new pt(4,6,32,32,
Me),new pt(4,4,16,16,Mt),new pt(8,16,32,32,Mt),new pt(8,16,128,128,Mt),new pt(8,32,128,256,Mt),new pt(32,128,258,1024,Mt),new pt(32,258,258,4096,Mt)];var fe=16209,$s=16191;function Ks(t,l){let n,a,f,h,c,_,v,u,m,g,x,w,X,E,S,L,O,b,M,F,A,B,k,D,N=t.state;n=t.next_in,k=t.input,a=n+(t.avail_in-5),f=t.next_out,D=t.output,h=f-(l-t.avail_out),c=f+(t.avail_out-
257),_=N.dmax,v=N.wsize,u=N.whave,m=N.wnext,g=N.window,x=N.hold,w=N.bits,X=N.lencode,E=N.distcode,S=(1<<N.lenbits)-1,L=(1<<N.distbits)-1;t:do{w<15&&(x+=k[n++]<<w,w+=8,x+=k[n++]<<w,w+=8),O=X[x&S];e:for(;;){
if(b=O>>>24,x>>>=b,w-=b,b=O>>>16&255,b===0)D[f++]=O&65535;else if(b&16){M=O&65535,b&=15,b&&(w<b&&(x+=k[n++]<<w,w+=8),M+=x&(1<<b)-1,x>>>=b,w-=b),w<15&&(x+=k[n++]<<w,w+=8,x+=k[n++]<<w,w+=8),O=E[x&L];i:for(;;){
if(b=O>>>24,x>>>=b,w-=b,b=O>>>16&255,b&16){if(F=O&65535,b&=15,w<b&&(x+=k[n++]<<w,w+=8,w<b&&(x+=k[n++]<<w,w+=8)),F+=x&(1<<b)-1,F>_){t.msg="invalid distance too far back",N.mode=fe;break t}if(x>>>=b,w-=
b,b=f-h,F>b){if(b=F-b,b>u&&N.sane){t.msg="invalid distance too far back",N.mode=fe;break t}if(A=0,B=g,m===0){if(A+=v-b,b<M){M-=b;do D[f++]=g[A++];while(--b);A=f-F,B=D}}else if(m<b){if(A+=v+m-b,b-=m,b<
M){M-=b;do D[f++]=g[A++];while(--b);if(A=0,m<M){b=m,M-=b;do D[f++]=g[A++];while(--b);A=f-F,B=D}}}else if(A+=m-b,b<M){M-=b;do D[f++]=g[A++];while(--b);A=f-F,B=D}for(;M>2;)D[f++]=B[A++],D[f++]=B[A++],D[f++]=
B[A++],M-=3;M&&(D[f++]=B[A++],M>1&&(D[f++]=B[A++]))}else{A=f-F;do D[f++]=D[A++],D[f++]=D[A++],D[f++]=D[A++],M-=3;while(M>2);M&&(D[f++]=D[A++],M>1&&(D[f++]=D[A++]))}}else if((b&64)===0){O=E[(O&65535)+(x&
(1<<b)-1)];continue i}else{t.msg="invalid distance code",N.mode=fe;break t}break}}else if((b&64)===0){O=X[(O&65535)+(x&(1<<b)-1)];continue e}else if(b&32){N.mode=$s;break t}else{t.msg="invalid literal\
/length code",N.mode=fe;break t}break}}while(n<a&&f<c);M=w>>3,n-=M,w-=M<<3,x&=(1<<w)-1,t.next_in=n,t.next_out=f,t.avail_in=n<a?5+(a-n):5-(n-a),t.avail_out=f<c?257+(c-f):257-(f-c),N.hold=x,N.bits=w}var he=15,
Zi=852,Hi=592,Ji=0,Be=1,Gi=2,Qs=new Uint16Array([3,4,5,6,7,8,9,10,11,13,15,17,19,23,27,31,35,43,51,59,67,83,99,115,131,163,195,227,258,0,0]),to=new Uint8Array([16,16,16,16,16,16,16,16,17,17,17,17,18,18,
18,18,19,19,19,19,20,20,20,20,21,21,21,21,16,199,75]),eo=new Uint16Array([1,2,3,4,5,7,9,13,17,25,33,49,65,97,129,193,257,385,513,769,1025,1537,2049,3073,4097,6145,8193,12289,16385,24577,0,0]),io=new Uint8Array(
[16,16,16,16,17,17,18,18,19,19,20,20,21,21,22,22,23,23,24,24,25,25,26,26,27,27,28,28,29,29,64,64]),Gt=(t,l,n,a,f,h,c,_)=>{let v=_.bits,u=0,m=0,g=0,x=0,w=0,X=0,E=0,S=0,L=0,O=0,b,M,F,A,B,k=null,D,N=new Uint16Array(
16),R=new Uint16Array(16),tt=null,et,H,W;for(u=0;u<=he;u++)N[u]=0;for(m=0;m<a;m++)N[l[n+m]]++;for(w=v,x=he;x>=1&&N[x]===0;x--);if(w>x&&(w=x),x===0)return f[h++]=20971520,f[h++]=20971520,_.bits=1,0;for(g=
1;g<x&&N[g]===0;g++);for(w<g&&(w=g),S=1,u=1;u<=he;u++)if(S<<=1,S-=N[u],S<0)return-1;if(S>0&&(t===Ji||x!==1))return-1;for(R[1]=0,u=1;u<he;u++)R[u+1]=R[u]+N[u];for(m=0;m<a;m++)l[n+m]!==0&&(c[R[l[n+m]]++]=
m);if(t===Ji?(k=tt=c,D=20):t===Be?(k=Qs,tt=to,D=257):(k=eo,tt=io,D=0),O=0,m=0,u=g,B=h,X=w,E=0,F=-1,L=1<<w,A=L-1,t===Be&&L>Zi||t===Gi&&L>Hi)return 1;for(;;){et=u-E,c[m]+1<D?(H=0,W=c[m]):c[m]>=D?(H=tt[c[m]-
D],W=k[c[m]-D]):(H=96,W=0),b=1<<u-E,M=1<<X,g=M;do M-=b,f[B+(O>>E)+M]=et<<24|H<<16|W|0;while(M!==0);for(b=1<<u-1;O&b;)b>>=1;if(b!==0?(O&=b-1,O+=b):O=0,m++,--N[u]===0){if(u===x)break;u=l[n+c[m]]}if(u>w&&
(O&A)!==F){for(E===0&&(E=w),B+=g,X=u-E,S=1<<X;X+E<x&&(S-=N[X+E],!(S<=0));)X++,S<<=1;if(L+=1<<X,t===Be&&L>Zi||t===Gi&&L>Hi)return 1;F=O&A,f[F]=w<<24|X<<16|B-h|0}}return O!==0&&(f[B+O]=u-E<<24|4194304),
_.bits=w,0},ro=0,Br=1,kr=2,_e=16180,Vi=16181,ji=16182,$i=16183,Ki=16184,Qi=16185,tr=16186,er=16187,ir=16188,rr=16189,ve=16190,mt=16191,ke=16192,nr=16193,Fe=16194,lr=16195,sr=16196,or=16197,ar=16198,ue=16199,
pe=16200,fr=16201,hr=16202,ur=16203,pr=16204,cr=16205,ze=16206,dr=16207,vr=16208,j=16209,Ve=16210,Fr=16211,no=852,lo=592;var _r=t=>(t>>>24&255)+(t>>>8&65280)+((t&65280)<<8)+((t&255)<<24),so=class{constructor(){this.strm=null,this.mode=0,this.last=!1,this.wrap=0,this.havedict=!1,this.flags=0,this.dmax=0,this.check=0,this.
total=0,this.head=null,this.wbits=0,this.wsize=0,this.whave=0,this.wnext=0,this.window=null,this.hold=0,this.bits=0,this.length=0,this.offset=0,this.extra=0,this.lencode=null,this.distcode=null,this.lenbits=
0,this.distbits=0,this.ncode=0,this.nlen=0,this.ndist=0,this.have=0,this.next=null,this.lens=new Uint16Array(320),this.work=new Uint16Array(288),this.lendyn=null,this.distdyn=null,this.sane=0,this.back=
0,this.was=0}},Ft=t=>{if(!t)return 1;let l=t.state;return!l||l.strm!==t||l.mode<_e||l.mode>Fr?1:0},oo=t=>{if(Ft(t))return-2;let l=t.state;return t.total_in=t.total_out=l.total=0,t.msg="",l.wrap&&(t.adler=
l.wrap&1),l.mode=_e,l.last=0,l.havedict=0,l.flags=-1,l.dmax=32768,l.head=null,l.hold=0,l.bits=0,l.lencode=l.lendyn=new Int32Array(no),l.distcode=l.distdyn=new Int32Array(lo),l.sane=1,l.back=-1,0},zr=t=>{
if(Ft(t))return-2;let l=t.state;return l.wsize=0,l.whave=0,l.wnext=0,oo(t)},ao=(t,l)=>{let n;if(Ft(t))return-2;let a=t.state;return l<0?(n=0,l=-l):(n=(l>>4)+5,l<48&&(l&=15)),l&&(l<8||l>15)?-2:(a.window!==
null&&a.wbits!==l&&(a.window=null),a.wrap=n,a.wbits=l,zr(t))},fo=(t,l)=>{if(!t)return-2;let n=new so;t.state=n,n.strm=t,n.window=null,n.mode=_e;let a=ao(t,l);return a!==0&&(t.state=null),a};var mr=!0,Re,We,ho=t=>{if(mr){Re=new Int32Array(512),We=new Int32Array(32);let l=0;for(;l<144;)t.lens[l++]=8;for(;l<256;)t.lens[l++]=9;for(;l<280;)t.lens[l++]=7;for(;l<288;)t.lens[l++]=8;for(Gt(Br,t.lens,
0,288,Re,0,t.work,{bits:9}),l=0;l<32;)t.lens[l++]=5;Gt(kr,t.lens,0,32,We,0,t.work,{bits:5}),mr=!1}t.lencode=Re,t.lenbits=9,t.distcode=We,t.distbits=5},Rr=(t,l,n,a)=>{let f,h=t.state;return h.window===
null&&(h.window=new Uint8Array(1<<h.wbits)),h.wsize===0&&(h.wsize=1<<h.wbits,h.wnext=0,h.whave=0),a>=h.wsize?(h.window.set(l.subarray(n-h.wsize,n),0),h.wnext=0,h.whave=h.wsize):(f=h.wsize-h.wnext,f>a&&
(f=a),h.window.set(l.subarray(n-a,n-a+f),h.wnext),a-=f,a?(h.window.set(l.subarray(n-a,n),0),h.wnext=a,h.whave=h.wsize):(h.wnext+=f,h.wnext===h.wsize&&(h.wnext=0),h.whave<h.wsize&&(h.whave+=f))),0},Ue=(t,l)=>{
let n,a,f,h,c,_,v,u,m,g,x,w,X,E,S=0,L,O,b,M,F,A,B,k,D=new Uint8Array(4),N,R,tt=new Uint8Array([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]);if(Ft(t)||!t.output||!t.input&&t.avail_in!==0)return-2;n=
t.state,n.mode===mt&&(n.mode=ke),c=t.next_out,f=t.output,v=t.avail_out,h=t.next_in,a=t.input,_=t.avail_in,u=n.hold,m=n.bits,g=_,x=v,k=0;t:for(;;)switch(n.mode){case _e:if(n.wrap===0){n.mode=ke;break}for(;m<
16;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if(n.wrap&2&&u===35615){n.wbits===0&&(n.wbits=15),n.check=0,D[0]=u&255,D[1]=u>>>8&255,n.check=ot(n.check,D,2,0),u=0,m=0,n.mode=Vi;break}if(n.head&&(n.head.done=
!1),!(n.wrap&1)||(((u&255)<<8)+(u>>8))%31){t.msg="incorrect header check",n.mode=j;break}if((u&15)!==8){t.msg="unknown compression method",n.mode=j;break}if(u>>>=4,m-=4,B=(u&15)+8,n.wbits===0&&(n.wbits=
B),B>15||B>n.wbits){t.msg="invalid window size",n.mode=j;break}n.dmax=1<<n.wbits,n.flags=0,t.adler=n.check=1,n.mode=u&512?rr:mt,u=0,m=0;break;case Vi:for(;m<16;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}
if(n.flags=u,(n.flags&255)!==8){t.msg="unknown compression method",n.mode=j;break}if(n.flags&57344){t.msg="unknown header flags set",n.mode=j;break}n.head&&(n.head.text=u>>8&1),n.flags&512&&n.wrap&4&&
(D[0]=u&255,D[1]=u>>>8&255,n.check=ot(n.check,D,2,0)),u=0,m=0,n.mode=ji;case ji:for(;m<32;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}n.head&&(n.head.time=u>>>0),n.flags&512&&n.wrap&4&&(D[0]=u&255,D[1]=u>>>
8&255,D[2]=u>>>16&255,D[3]=u>>>24&255,n.check=ot(n.check,D,4,0)),u=0,m=0,n.mode=$i;case $i:for(;m<16;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}n.head&&(n.head.xflags=u&255,n.head.os=u>>8),n.flags&512&&
n.wrap&4&&(D[0]=u&255,D[1]=u>>>8&255,n.check=ot(n.check,D,2,0)),u=0,m=0,n.mode=Ki;case Ki:if(n.flags&1024){for(;m<16;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}n.length=u,n.head&&(n.head.extra_len=u),n.
flags&512&&n.wrap&4&&(D[0]=u&255,D[1]=u>>>8&255,n.check=ot(n.check,D,2,0)),u=0,m=0}else n.head&&(n.head.extra=null);n.mode=Qi;case Qi:if(n.flags&1024&&(w=n.length,w>_&&(w=_),w&&(n.head&&(B=n.head.extra_len-
n.length,n.head.extra||(n.head.extra=new Uint8Array(n.head.extra_len)),n.head.extra.set(a.subarray(h,h+w),B)),n.flags&512&&n.wrap&4&&(n.check=ot(n.check,a,w,h)),_-=w,h+=w,n.length-=w),n.length))break t;
n.length=0,n.mode=tr;case tr:if(n.flags&2048){if(_===0)break t;w=0;do B=a[h+w++],n.head&&B&&n.length<65536&&(n.head.name+=String.fromCharCode(B),n.length++);while(B&&w<_);if(n.flags&512&&n.wrap&4&&(n.
check=ot(n.check,a,w,h)),_-=w,h+=w,B)break t}else n.head&&(n.head.name=null);n.length=0,n.mode=er;case er:if(n.flags&4096){if(_===0)break t;w=0;do B=a[h+w++],n.head&&B&&n.length<65536&&(n.head.comment+=
String.fromCharCode(B),n.length++);while(B&&w<_);if(n.flags&512&&n.wrap&4&&(n.check=ot(n.check,a,w,h)),_-=w,h+=w,B)break t}else n.head&&(n.head.comment=null);n.mode=ir;case ir:if(n.flags&512){for(;m<16;){
if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if(n.wrap&4&&u!==(n.check&65535)){t.msg="header crc mismatch",n.mode=j;break}u=0,m=0}n.head&&(n.head.hcrc=n.flags>>9&1,n.head.done=!0),t.adler=n.check=0,n.mode=mt;
break;case rr:for(;m<32;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}t.adler=n.check=_r(u),u=0,m=0,n.mode=ve;case ve:if(n.havedict===0)return t.next_out=c,t.avail_out=v,t.next_in=h,t.avail_in=_,n.hold=u,n.
bits=m,2;t.adler=n.check=1,n.mode=mt;case mt:if(l===5||l===6)break t;case ke:if(n.last){u>>>=m&7,m-=m&7,n.mode=ze;break}for(;m<3;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}switch(n.last=u&1,u>>>=1,m-=1,
u&3){case 0:n.mode=nr;break;case 1:if(ho(n),n.mode=ue,l===6){u>>>=2,m-=2;break t}break;case 2:n.mode=sr;break;case 3:t.msg="invalid block type",n.mode=j}u>>>=2,m-=2;break;case nr:for(u>>>=m&7,m-=m&7;m<
32;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if((u&65535)!==(u>>>16^65535)){t.msg="invalid stored block lengths",n.mode=j;break}if(n.length=u&65535,u=0,m=0,n.mode=Fe,l===6)break t;case Fe:n.mode=lr;case lr:
if(w=n.length,w){if(w>_&&(w=_),w>v&&(w=v),w===0)break t;f.set(a.subarray(h,h+w),c),_-=w,h+=w,v-=w,c+=w,n.length-=w;break}n.mode=mt;break;case sr:for(;m<14;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if(n.
nlen=(u&31)+257,u>>>=5,m-=5,n.ndist=(u&31)+1,u>>>=5,m-=5,n.ncode=(u&15)+4,u>>>=4,m-=4,n.nlen>286||n.ndist>30){t.msg="too many length or distance symbols",n.mode=j;break}n.have=0,n.mode=or;case or:for(;n.
have<n.ncode;){for(;m<3;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}n.lens[tt[n.have++]]=u&7,u>>>=3,m-=3}for(;n.have<19;)n.lens[tt[n.have++]]=0;if(n.lencode=n.lendyn,n.lenbits=7,N={bits:n.lenbits},k=Gt(ro,
n.lens,0,19,n.lencode,0,n.work,N),n.lenbits=N.bits,k){t.msg="invalid code lengths set",n.mode=j;break}n.have=0,n.mode=ar;case ar:for(;n.have<n.nlen+n.ndist;){for(;S=n.lencode[u&(1<<n.lenbits)-1],L=S>>>
24,O=S>>>16&255,b=S&65535,!(L<=m);){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if(b<16)u>>>=L,m-=L,n.lens[n.have++]=b;else{if(b===16){for(R=L+2;m<R;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if(u>>>=L,m-=L,
n.have===0){t.msg="invalid bit length repeat",n.mode=j;break}B=n.lens[n.have-1],w=3+(u&3),u>>>=2,m-=2}else if(b===17){for(R=L+3;m<R;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}u>>>=L,m-=L,B=0,w=3+(u&7),u>>>=
3,m-=3}else{for(R=L+7;m<R;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}u>>>=L,m-=L,B=0,w=11+(u&127),u>>>=7,m-=7}if(n.have+w>n.nlen+n.ndist){t.msg="invalid bit length repeat",n.mode=j;break}for(;w--;)n.lens[n.
have++]=B}}if(n.mode===j)break;if(n.lens[256]===0){t.msg="invalid code -- missing end-of-block",n.mode=j;break}if(n.lenbits=9,N={bits:n.lenbits},k=Gt(Br,n.lens,0,n.nlen,n.lencode,0,n.work,N),n.lenbits=
N.bits,k){t.msg="invalid literal/lengths set",n.mode=j;break}if(n.distbits=6,n.distcode=n.distdyn,N={bits:n.distbits},k=Gt(kr,n.lens,n.nlen,n.ndist,n.distcode,0,n.work,N),n.distbits=N.bits,k){t.msg="i\
nvalid distances set",n.mode=j;break}if(n.mode=ue,l===6)break t;case ue:n.mode=pe;case pe:if(_>=6&&v>=258){t.next_out=c,t.avail_out=v,t.next_in=h,t.avail_in=_,n.hold=u,n.bits=m,Ks(t,x),c=t.next_out,f=
t.output,v=t.avail_out,h=t.next_in,a=t.input,_=t.avail_in,u=n.hold,m=n.bits,n.mode===mt&&(n.back=-1);break}for(n.back=0;S=n.lencode[u&(1<<n.lenbits)-1],L=S>>>24,O=S>>>16&255,b=S&65535,!(L<=m);){if(_===
0)break t;_--,u+=a[h++]<<m,m+=8}if(O&&(O&240)===0){for(M=L,F=O,A=b;S=n.lencode[A+((u&(1<<M+F)-1)>>M)],L=S>>>24,O=S>>>16&255,b=S&65535,!(M+L<=m);){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}u>>>=M,m-=M,n.back+=
M}if(u>>>=L,m-=L,n.back+=L,n.length=b,O===0){n.mode=cr;break}if(O&32){n.back=-1,n.mode=mt;break}if(O&64){t.msg="invalid literal/length code",n.mode=j;break}n.extra=O&15,n.mode=fr;case fr:if(n.extra){for(R=
n.extra;m<R;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}n.length+=u&(1<<n.extra)-1,u>>>=n.extra,m-=n.extra,n.back+=n.extra}n.was=n.length,n.mode=hr;case hr:for(;S=n.distcode[u&(1<<n.distbits)-1],L=S>>>24,
O=S>>>16&255,b=S&65535,!(L<=m);){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if((O&240)===0){for(M=L,F=O,A=b;S=n.distcode[A+((u&(1<<M+F)-1)>>M)],L=S>>>24,O=S>>>16&255,b=S&65535,!(M+L<=m);){if(_===0)break t;
_--,u+=a[h++]<<m,m+=8}u>>>=M,m-=M,n.back+=M}if(u>>>=L,m-=L,n.back+=L,O&64){t.msg="invalid distance code",n.mode=j;break}n.offset=b,n.extra=O&15,n.mode=ur;case ur:if(n.extra){for(R=n.extra;m<R;){if(_===
0)break t;_--,u+=a[h++]<<m,m+=8}n.offset+=u&(1<<n.extra)-1,u>>>=n.extra,m-=n.extra,n.back+=n.extra}if(n.offset>n.dmax){t.msg="invalid distance too far back",n.mode=j;break}n.mode=pr;case pr:if(v===0)break t;
if(w=x-v,n.offset>w){if(w=n.offset-w,w>n.whave&&n.sane){t.msg="invalid distance too far back",n.mode=j;break}w>n.wnext?(w-=n.wnext,X=n.wsize-w):X=n.wnext-w,w>n.length&&(w=n.length),E=n.window}else E=f,
X=c-n.offset,w=n.length;w>v&&(w=v),v-=w,n.length-=w;do f[c++]=E[X++];while(--w);n.length===0&&(n.mode=pe);break;case cr:if(v===0)break t;f[c++]=n.length,v--,n.mode=pe;break;case ze:if(n.wrap){for(;m<32;){
if(_===0)break t;_--,u|=a[h++]<<m,m+=8}if(x-=v,t.total_out+=x,n.total+=x,n.wrap&4&&x&&(t.adler=n.check=n.flags?ot(n.check,f,x,c-x):de(n.check,f,x,c-x)),x=v,n.wrap&4&&(n.flags?u:_r(u))!==n.check){t.msg=
"incorrect data check",n.mode=j;break}u=0,m=0}n.mode=dr;case dr:if(n.wrap&&n.flags){for(;m<32;){if(_===0)break t;_--,u+=a[h++]<<m,m+=8}if(n.wrap&4&&u!==(n.total&4294967295)){t.msg="incorrect length ch\
eck",n.mode=j;break}u=0,m=0}n.mode=vr;case vr:k=1;break t;case j:k=-3;break t;case Ve:return-4;case Fr:default:return-2}return t.next_out=c,t.avail_out=v,t.next_in=h,t.avail_in=_,n.hold=u,n.bits=m,(n.
wsize||x!==t.avail_out&&n.mode<j&&(n.mode<ze||l!==4))&&Rr(t,t.output,t.next_out,x-t.avail_out)?(n.mode=Ve,-4):(g-=t.avail_in,x-=t.avail_out,t.total_in+=g,t.total_out+=x,n.total+=x,n.wrap&4&&x&&(t.adler=
n.check=n.flags?ot(n.check,f,x,t.next_out-x):de(n.check,f,x,t.next_out-x)),t.data_type=n.bits+(n.last?64:0)+(n.mode===mt?128:0)+(n.mode===ue||n.mode===Fe?256:0),(g===0&&x===0||l===4)&&k===0&&(k=-5),k)},
yr=t=>{if(Ft(t))return-2;let l=t.state;return l.window&&(l.window=null),t.state=null,0};var Pr=(t,l)=>{let n=l.length,a,f,h;return Ft(t)||(a=t.state,a.wrap!==0&&a.mode!==ve)?-2:a.mode===ve&&(f=1,f=de(f,l,n,0),f!==a.check)?-3:(h=Rr(t,l,n,n),h?(a.mode=Ve,-4):(a.havedict=1,0))},uo=class{constructor(){
this.input=null,this.next_in=0,this.avail_in=0,this.total_in=0,this.output=null,this.next_out=0,this.avail_out=0,this.total_out=0,this.msg="",this.state=null,this.data_type=2,this.adler=0}};var po=t=>{let l=new Uint8Array(t.reduce((a,f)=>a+f.length,0)),n=0;for(let a of t)l.set(a,n),n+=a.length;return l};var xr=Object.prototype.toString,co={chunkSize:1024*64,windowBits:15,raw:!1,dictionary:new Uint8Array(0)},vo=class{options;err;msg;ended;started;chunks;strm;result;constructor(t={}){this.options=Object.
assign({},co,t);let l=this.options;l.raw&&l.windowBits>=0&&l.windowBits<16&&(l.windowBits=-l.windowBits,l.windowBits===0&&(l.windowBits=-15)),l.windowBits>=0&&l.windowBits<16&&!t.windowBits&&(l.windowBits+=
32),l.windowBits>15&&l.windowBits<48&&(l.windowBits&15)===0&&(l.windowBits|=15),this.err=0,this.msg="",this.ended=!1,this.started=!1,this.chunks=[],this.result=new Uint8Array(0),this.strm=new uo,this.
strm.avail_out=0;let n=fo(this.strm,l.windowBits);if(n!==0)throw new Error(Ye[n]);xr.call(l.dictionary)==="[object ArrayBuffer]"&&(l.dictionary=new Uint8Array(l.dictionary));let a=l.dictionary;if(l.raw&&
a.length&&(n=Pr(this.strm,a),n!==0))throw new Error(Ye[n])}push(t,l=!1){let n=this.strm,a=this.options.chunkSize,f,h,c;if(this.ended)return this.err===0;for(typeof l=="number"?h=l:h=l===!0?4:0,xr.call(
t)==="[object ArrayBuffer]"?n.input=new Uint8Array(t):n.input=t,n.next_in=0,n.avail_in=n.input.length,this.started||(this.started=!0,this.onStart(n));;){if(n.avail_out===0&&(n.output=new Uint8Array(a),
n.next_out=0,n.avail_out=a),f=Ue(n,h),f===2){let _=this.options.dictionary;_.length&&(f=Pr(n,_),f===0?f=Ue(n,h):f===-3&&(f=2))}for(;n.avail_in>0&&f===1&&n.state.wrap&2&&n.state.flags!==0&&n.input[n.next_in]!==
0;)zr(n),f=Ue(n,h);if(f===-2||f===-3||f===2||f===-4)break;if(c=n.avail_out,n.next_out&&(n.avail_out===0||f===1||h>0)&&(this.onData(n.output.length===n.next_out?n.output:n.output.subarray(0,n.next_out)),
n.avail_out=0,n.next_out=0),!((f===0||f===-5)&&c===0)){if(f===1){f=yr(this.strm);break}if(n.avail_in===0){if(h===4){f=yr(this.strm),f===0&&(f=-5);break}return!0}}}return this.err=f,this.msg=n.msg||Ye[f],
this.ended=!0,this.onEnd(f),f===0}onStart(t){}onData(t){this.chunks.push(t)}onEnd(t){t===0&&(this.result=po(this.chunks)),this.chunks=[]}};var Fo=ie(Wr(),1),zo=ie(nn(),1);var export_clipping=ko.default;var export_parseXml=Bo.parseXml;var export_simplify=Fo.default;var export_svgpath=zo.default;export{Ls as Decompress,vo as Inflate,export_clipping as clipping,cs as contours,
export_parseXml as parseXml,export_simplify as simplify,export_svgpath as svgpath};
