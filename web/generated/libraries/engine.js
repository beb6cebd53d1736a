/*! @exodus/bytes 1.16.0

MIT License

Copyright (c) 2024-2025 Exodus Movement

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
/*! @noble/hashes 2.5.1

The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
/*! crc-32 1.2.2

Apache License
                           Version 2.0, January 2004
                        http://www.apache.org/licenses/

   TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION

   1. Definitions.

      "License" shall mean the terms and conditions for use, reproduction,
      and distribution as defined by Sections 1 through 9 of this document.

      "Licensor" shall mean the copyright owner or entity authorized by
      the copyright owner that is granting the License.

      "Legal Entity" shall mean the union of the acting entity and all
      other entities that control, are controlled by, or are under common
      control with that entity. For the purposes of this definition,
      "control" means (i) the power, direct or indirect, to cause the
      direction or management of such entity, whether by contract or
      otherwise, or (ii) ownership of fifty percent (50%) or more of the
      outstanding shares, or (iii) beneficial ownership of such entity.

      "You" (or "Your") shall mean an individual or Legal Entity
      exercising permissions granted by this License.

      "Source" form shall mean the preferred form for making modifications,
      including but not limited to software source code, documentation
      source, and configuration files.

      "Object" form shall mean any form resulting from mechanical
      transformation or translation of a Source form, including but
      not limited to compiled object code, generated documentation,
      and conversions to other media types.

      "Work" shall mean the work of authorship, whether in Source or
      Object form, made available under the License, as indicated by a
      copyright notice that is included in or attached to the work
      (an example is provided in the Appendix below).

      "Derivative Works" shall mean any work, whether in Source or Object
      form, that is based on (or derived from) the Work and for which the
      editorial revisions, annotations, elaborations, or other modifications
      represent, as a whole, an original work of authorship. For the purposes
      of this License, Derivative Works shall not include works that remain
      separable from, or merely link (or bind by name) to the interfaces of,
      the Work and Derivative Works thereof.

      "Contribution" shall mean any work of authorship, including
      the original version of the Work and any modifications or additions
      to that Work or Derivative Works thereof, that is intentionally
      submitted to Licensor for inclusion in the Work by the copyright owner
      or by an individual or Legal Entity authorized to submit on behalf of
      the copyright owner. For the purposes of this definition, "submitted"
      means any form of electronic, verbal, or written communication sent
      to the Licensor or its representatives, including but not limited to
      communication on electronic mailing lists, source code control systems,
      and issue tracking systems that are managed by, or on behalf of, the
      Licensor for the purpose of discussing and improving the Work, but
      excluding communication that is conspicuously marked or otherwise
      designated in writing by the copyright owner as "Not a Contribution."

      "Contributor" shall mean Licensor and any individual or Legal Entity
      on behalf of whom a Contribution has been received by Licensor and
      subsequently incorporated within the Work.

   2. Grant of Copyright License. Subject to the terms and conditions of
      this License, each Contributor hereby grants to You a perpetual,
      worldwide, non-exclusive, no-charge, royalty-free, irrevocable
      copyright license to reproduce, prepare Derivative Works of,
      publicly display, publicly perform, sublicense, and distribute the
      Work and such Derivative Works in Source or Object form.

   3. Grant of Patent License. Subject to the terms and conditions of
      this License, each Contributor hereby grants to You a perpetual,
      worldwide, non-exclusive, no-charge, royalty-free, irrevocable
      (except as stated in this section) patent license to make, have made,
      use, offer to sell, sell, import, and otherwise transfer the Work,
      where such license applies only to those patent claims licensable
      by such Contributor that are necessarily infringed by their
      Contribution(s) alone or by combination of their Contribution(s)
      with the Work to which such Contribution(s) was submitted. If You
      institute patent litigation against any entity (including a
      cross-claim or counterclaim in a lawsuit) alleging that the Work
      or a Contribution incorporated within the Work constitutes direct
      or contributory patent infringement, then any patent licenses
      granted to You under this License for that Work shall terminate
      as of the date such litigation is filed.

   4. Redistribution. You may reproduce and distribute copies of the
      Work or Derivative Works thereof in any medium, with or without
      modifications, and in Source or Object form, provided that You
      meet the following conditions:

      (a) You must give any other recipients of the Work or
          Derivative Works a copy of this License; and

      (b) You must cause any modified files to carry prominent notices
          stating that You changed the files; and

      (c) You must retain, in the Source form of any Derivative Works
          that You distribute, all copyright, patent, trademark, and
          attribution notices from the Source form of the Work,
          excluding those notices that do not pertain to any part of
          the Derivative Works; and

      (d) If the Work includes a "NOTICE" text file as part of its
          distribution, then any Derivative Works that You distribute must
          include a readable copy of the attribution notices contained
          within such NOTICE file, excluding those notices that do not
          pertain to any part of the Derivative Works, in at least one
          of the following places: within a NOTICE text file distributed
          as part of the Derivative Works; within the Source form or
          documentation, if provided along with the Derivative Works; or,
          within a display generated by the Derivative Works, if and
          wherever such third-party notices normally appear. The contents
          of the NOTICE file are for informational purposes only and
          do not modify the License. You may add Your own attribution
          notices within Derivative Works that You distribute, alongside
          or as an addendum to the NOTICE text from the Work, provided
          that such additional attribution notices cannot be construed
          as modifying the License.

      You may add Your own copyright statement to Your modifications and
      may provide additional or different license terms and conditions
      for use, reproduction, or distribution of Your modifications, or
      for any such Derivative Works as a whole, provided Your use,
      reproduction, and distribution of the Work otherwise complies with
      the conditions stated in this License.

   5. Submission of Contributions. Unless You explicitly state otherwise,
      any Contribution intentionally submitted for inclusion in the Work
      by You to the Licensor shall be under the terms and conditions of
      this License, without any additional terms or conditions.
      Notwithstanding the above, nothing herein shall supersede or modify
      the terms of any separate license agreement you may have executed
      with Licensor regarding such Contributions.

   6. Trademarks. This License does not grant permission to use the trade
      names, trademarks, service marks, or product names of the Licensor,
      except as required for reasonable and customary use in describing the
      origin of the Work and reproducing the content of the NOTICE file.

   7. Disclaimer of Warranty. Unless required by applicable law or
      agreed to in writing, Licensor provides the Work (and each
      Contributor provides its Contributions) on an "AS IS" BASIS,
      WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or
      implied, including, without limitation, any warranties or conditions
      of TITLE, NON-INFRINGEMENT, MERCHANTABILITY, or FITNESS FOR A
      PARTICULAR PURPOSE. You are solely responsible for determining the
      appropriateness of using or redistributing the Work and assume any
      risks associated with Your exercise of permissions under this License.

   8. Limitation of Liability. In no event and under no legal theory,
      whether in tort (including negligence), contract, or otherwise,
      unless required by applicable law (such as deliberate and grossly
      negligent acts) or agreed to in writing, shall any Contributor be
      liable to You for damages, including any direct, indirect, special,
      incidental, or consequential damages of any character arising as a
      result of this License or out of the use or inability to use the
      Work (including but not limited to damages for loss of goodwill,
      work stoppage, computer failure or malfunction, or any and all
      other commercial damages or losses), even if such Contributor
      has been advised of the possibility of such damages.

   9. Accepting Warranty or Additional Liability. While redistributing
      the Work or Derivative Works thereof, You may choose to offer,
      and charge a fee for, acceptance of support, warranty, indemnity,
      or other liability obligations and/or rights consistent with this
      License. However, in accepting such obligations, You may act only
      on Your own behalf and on Your sole responsibility, not on behalf
      of any other Contributor, and only if You agree to indemnify,
      defend, and hold each Contributor harmless for any liability
      incurred by, or claims asserted against, such Contributor by reason
      of your accepting any such warranty or additional liability.

   END OF TERMS AND CONDITIONS

   APPENDIX: How to apply the Apache License to your work.

      To apply the Apache License to your work, attach the following
      boilerplate notice, with the fields enclosed by brackets "{}"
      replaced with your own identifying information. (Don't include
      the brackets!)  The text should be enclosed in the appropriate
      comment syntax for the file format. We also recommend that a
      file or class name and description of purpose be included on the
      same "printed page" as the copyright notice for easier
      identification within third-party archives.

   Copyright (C) 2014-present   SheetJS LLC

   Licensed under the Apache License, Version 2.0 (the "License");
   you may not use this file except in compliance with the License.
   You may obtain a copy of the License at

       http://www.apache.org/licenses/LICENSE-2.0

   Unless required by applicable law or agreed to in writing, software
   distributed under the License is distributed on an "AS IS" BASIS,
   WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
   See the License for the specific language governing permissions and
   limitations under the License.
*/
/*! jsonc-parser 3.3.1

The MIT License (MIT)

Copyright (c) Microsoft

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
var Se=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(r){throw n=0,r}};var _e=Se(re=>{var Le;(function(e){typeof DO_NOT_EXPORT_CRC>"u"?typeof re=="object"?e(re):typeof define=="function"&&define.amd?define(function(){var n={};return e(n),n}):e(Le={}):e(Le={})})(function(e){
e.version="1.2.2";function n(){for(var o=0,E=new Array(256),c=0;c!=256;++c)o=c,o=o&1?-306674912^o>>>1:o>>>1,o=o&1?-306674912^o>>>1:o>>>1,o=o&1?-306674912^o>>>1:o>>>1,o=o&1?-306674912^o>>>1:o>>>1,o=o&1?
-306674912^o>>>1:o>>>1,o=o&1?-306674912^o>>>1:o>>>1,o=o&1?-306674912^o>>>1:o>>>1,o=o&1?-306674912^o>>>1:o>>>1,E[c]=o;return typeof Int32Array<"u"?new Int32Array(E):E}var r=n();function t(o){var E=0,c=0,
h=0,d=typeof Int32Array<"u"?new Int32Array(4096):new Array(4096);for(h=0;h!=256;++h)d[h]=o[h];for(h=0;h!=256;++h)for(c=o[h],E=256+h;E<4096;E+=256)c=d[E]=c>>>8^o[c&255];var x=[];for(h=1;h!=16;++h)x[h-1]=
typeof Int32Array<"u"?d.subarray(h*256,h*256+256):d.slice(h*256,h*256+256);return x}var i=t(r),l=i[0],f=i[1],s=i[2],a=i[3],p=i[4],y=i[5],b=i[6],v=i[7],_=i[8],S=i[9],j=i[10],O=i[11],B=i[12],D=i[13],u=i[14];
function T(o,E){for(var c=E^-1,h=0,d=o.length;h<d;)c=c>>>8^r[(c^o.charCodeAt(h++))&255];return~c}function k(o,E){for(var c=E^-1,h=o.length-15,d=0;d<h;)c=u[o[d++]^c&255]^D[o[d++]^c>>8&255]^B[o[d++]^c>>
16&255]^O[o[d++]^c>>>24]^j[o[d++]]^S[o[d++]]^_[o[d++]]^v[o[d++]]^b[o[d++]]^y[o[d++]]^p[o[d++]]^a[o[d++]]^s[o[d++]]^f[o[d++]]^l[o[d++]]^r[o[d++]];for(h+=15;d<h;)c=c>>>8^r[(c^o[d++])&255];return~c}function w(o,E){
for(var c=E^-1,h=0,d=o.length,x=0,I=0;h<d;)x=o.charCodeAt(h++),x<128?c=c>>>8^r[(c^x)&255]:x<2048?(c=c>>>8^r[(c^(192|x>>6&31))&255],c=c>>>8^r[(c^(128|x&63))&255]):x>=55296&&x<57344?(x=(x&1023)+64,I=o.charCodeAt(
h++)&1023,c=c>>>8^r[(c^(240|x>>8&7))&255],c=c>>>8^r[(c^(128|x>>2&63))&255],c=c>>>8^r[(c^(128|I>>6&15|(x&3)<<4))&255],c=c>>>8^r[(c^(128|I&63))&255]):(c=c>>>8^r[(c^(224|x>>12&15))&255],c=c>>>8^r[(c^(128|
x>>6&63))&255],c=c>>>8^r[(c^(128|x&63))&255]);return~c}e.table=r,e.bstr=T,e.buf=k,e.str=w})});var{Buffer:J}=globalThis,G=J&&!J.TYPED_ARRAY_SUPPORT,q=G?J:null,V=!!globalThis.HermesInternal,ie=!!globalThis.Deno,M=new Uint8Array(Uint16Array.of(258).buffer)[0]===2,Y=e=>e&&(G||`${e}`.includes("[nat\
ive code]"));!G&&Y(()=>{})&&(Y=()=>!1);var U=Y(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0}):null;function Ue(e,n){let r=e.length;if(r>64){let t=e.charCodeAt.bind(e);for(let i=0;i<r;i++)n[i]=t(i)}else for(let t=0;t<r;t++)n[t]=e.charCodeAt(t);return n}function ve(e,n){let r=e.length;for(let t=0;t<r;t++)
n[t]=e.charCodeAt(t);return n}var X=V?Ue:ve;var ce=globalThis.atob,se=Uint8Array.prototype.toBase64,fe=8192,je=se&&ce;function le(e){let n=0,r=e.length;if(r>64){let t=(4-(e.byteOffset&3))%4;for(;n<t;n++)if(e[n]>=128)return n;let i=(e.byteLength-
t)/4|0,l=new Uint32Array(e.buffer,e.byteOffset+t,i),f=0;for(let s=i-3;!(f>=s);n+=16,f+=4){let a=l[f],p=l[f+1],y=l[f+2],b=l[f+3];if(a&2155905152||p&2155905152||y&2155905152||b&2155905152)break}for(;f<i&&
!(l[f]&2155905152);n+=4,f++);}for(;n<r;n++)if(e[n]>=128)return n;return r}function P(e,n=0,r=e.length){n|=0,r|=0;let t=r-n;if(t===0)return"";if(je&&t>=256&&t<1e8&&e.toBase64===se&&e.BYTES_PER_ELEMENT===
1){let l=n===0&&r===e.length?e:e.subarray(n,r);return ce(l.toBase64())}if(t>fe){let l="";for(let f=n;f<r;){let s=Math.min(r,f+fe);l+=String.fromCharCode.apply(String,e.subarray(f,s)),f=s}return l}let i=n===
0&&r===e.length?e:e.subarray(n,r);return String.fromCharCode.apply(String,i)}var Q=q&&M&&!ie?(e,n=e.length)=>n>32?q.from(e.buffer,e.byteOffset,n*2).ucs2Slice():P(e,0,n):(e,n=e.length)=>P(e,0,n);var ue=e=>X(e,new Uint8Array(e.length));function N(e){if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}var H="Input is not a string";var ge="Input is not well-formed utf16",Z=String.prototype.isWellFormed,K=String.prototype.toWellFormed,ae=65533;var pe=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);var Ne=U?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,Fe=U?new TextDecoder("utf-16le",{ignoreBOM:!0}):null,De=U?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,Me=U?new TextDecoder(
"utf-16be",{ignoreBOM:!0}):null;function de(e,n,r){if(r==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(r==="uint8-le"||r==="uint8-be"){if(N(e),e.byteLength%
2!==0)throw new TypeError("Expected even number of bytes")}else throw new TypeError("Unknown format");return(r==="uint8-le"||r==="uint16"&&M?n?Fe:Ne:n?Me:De).decode(e)}function ye(e,n,r){let t;switch(r){case"\
uint16":if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");t=e;break;case"uint8-le":if(N(e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");t=he(e,!0);
break;case"uint8-be":if(N(e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");t=he(e,!1);break;default:throw new TypeError("Unknown format")}let i=Pe(t,n,!n&&Z||n&&K);if(!n&&Z&&
!Z.call(i))throw new TypeError(ge);return n&&K?K.call(i):i}function he(e,n){return pe(n===M?e.byteOffset%2===0?e:Uint8Array.from(e):Re(Uint8Array.from(e)))}var Pe=(e,n=!1,r=!1)=>{if(r||Ve(e))return Q(
e);if(!n)throw new TypeError(ge);return Q($e(Uint16Array.from(e)))};function Re(e){let n=0;for(let r=e.length-3;n<r;n+=4){let t=e[n],i=e[n+1],l=e[n+2],f=e[n+3];e[n]=i,e[n+1]=t,e[n+2]=f,e[n+3]=l}for(let r=e.length-1;n<r;n+=2){let t=e[n],i=e[n+1];e[n]=i,e[n+1]=t}return e}function $e(e){let n=e.length;for(let r=0;r<n;r++){let t=e[r];if(t>=55296&&t<57344)if(t>56319||r+1>=n)e[r]=ae;else{let i=e[r+1];i<56320||i>=57344?e[r]=ae:r++}}return e}function Ve(e){let n=e.length,r=0,
t=2147516416,i=55296,l=57344;if(n>32&&e.byteOffset%4===0){let f=e.byteLength/4|0,s=new Uint32Array(e.buffer,e.byteOffset,f);for(let a=f-3;!(r>=a);r+=4){let p=s[r],y=s[r+1],b=s[r+2],v=s[r+3];if(p&t||y&
t||b&t||v&t)break}for(;r<f&&!(s[r]&t);r++);r*=2}for(let f=n-3;!(r>=f);r+=4){let s=e[r],a=e[r+1],p=e[r+2],y=e[r+3];if(s>=i&&s<l||a>=i&&a<l||p>=i&&p<l||y>=i&&y<l)break}for(;r<n;r++){let f=e[r];if(f>=i&&
f<l){if(f>=56320||r+1>=n)return!1;r++;let s=e[r];if(s<56320||s>=l)return!1}}return!0}function He(){if(!U)return!1;try{let e=new TextDecoder("utf-16le").decode(Uint8Array.of(1,2,3,216)),n=new TextDecoder("utf-16be").decode(Uint8Array.of(2,1,216,3));return e===n&&e==="\u0201\uFFFD"}catch{}
return!1}var We=He()?de:ye;var ze=(e,n="uint16")=>We(e,!0,n);var A="Input is not well-formed utf8",L=65533,Ye=V,{decodeURIComponent:be,escape:we}=globalThis;function W(e,n){let r=P(e,0,le(e));if(r.length===e.length)return r;if(Ye&&we&&be){let t=we(P(e,r.length,
e.length));try{return r+be(t)}catch{if(!n)throw new TypeError(A)}}return r+Ge(e,n,r.length)}function Ge(e,n,r=0){r|=0;let t=e.length,i="",l=512,f=Math.min(t-r,l+1),s=new Array(f).fill(0),a=0;for(let p=r;p<
t;p++){a>=l&&(s.length=a,i+=String.fromCharCode.apply(String,s),s.length<=l&&s.push(0),a=0);let y=e[p];if(y<128)s[a++]=y;else if(y<194){if(!n)throw new TypeError(A);s[a++]=L}else if(y<224){if(p+1>=t){
if(!n)throw new TypeError(A);s[a++]=L;break}let b=e[p+1];if(b<128||b>191){if(!n)throw new TypeError(A);s[a++]=L;continue}p++,s[a++]=(y&31)<<6|b&63}else if(y<240){if(p+1>=t){if(!n)throw new TypeError(A);
s[a++]=L;break}let b=y===224?160:128,v=y===237?159:191,_=e[p+1];if(_<b||_>v){if(!n)throw new TypeError(A);s[a++]=L;continue}if(p++,p+1>=t){if(!n)throw new TypeError(A);s[a++]=L;break}let S=e[p+1];if(S<
128||S>191){if(!n)throw new TypeError(A);s[a++]=L;continue}p++,s[a++]=(y&15)<<12|(_&63)<<6|S&63}else if(y<=244){if(p+1>=t){if(!n)throw new TypeError(A);s[a++]=L;break}let b=y===240?144:128,v=y===244?143:
191,_=e[p+1];if(_<b||_>v){if(!n)throw new TypeError(A);s[a++]=L;continue}if(p++,p+1>=t){if(!n)throw new TypeError(A);s[a++]=L;break}let S=e[p+1];if(S<128||S>191){if(!n)throw new TypeError(A);s[a++]=L;
continue}if(p++,p+1>=t){if(!n)throw new TypeError(A);s[a++]=L;break}let j=e[p+1];if(j<128||j>191){if(!n)throw new TypeError(A);s[a++]=L;continue}p++;let O=(y&15)<<18|(_&63)<<12|(S&63)<<6|j&63;if(O>65535){
let B=O-65536;s[a++]=55296+(B>>10&1023),s[a++]=56320+(B&1023)}else s[a++]=O}else{if(!n)throw new TypeError(A);s[a++]=L}}return a===0?i:(s.length=a,i+String.fromCharCode.apply(String,s))}var Qe=U,Ze=U?new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0}):null,{isWellFormed:Pt}=String.prototype;function Ke(e,n=!1){return N(e),e.byteLength===0?"":U||!W?n?Qe.decode(e):Ze.decode(e):W(e,n)}var Ce=e=>Ke(e,!0);var C="Input is not well-formed for this encoding";var{TextDecoder:Gt,btoa:xe}=globalThis;var et=/[^\x00-\xFF]/;var tt=Uint8Array.fromBase64&&xe;function nt(e){if(typeof e!="string")throw new TypeError(H);if(tt&&e.length>=1024&&e.length<1e8)try{return Uint8Array.fromBase64(xe(e))}catch{throw new TypeError(C)}if(et.
test(e))throw new TypeError(C);return ue(e)}function rt(e){if(e instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||typeof e.byteLength!="number")return!1;let n=Object.prototype.toString.call(e);
return n==="[object ArrayBuffer]"||n==="[object SharedArrayBuffer]"}function ot(e){if(e instanceof Uint8Array)return e;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);
if(rt(e)){if("detached"in e)return e.detached===!0?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer,\
 ArrayBuffer or ArrayBufferView")}function ee(e){let n=ot(e);return n.length>=3&&n[0]===239&&n[1]===187&&n[2]===191?"utf-8":n.length<2?null:n[0]===255&&n[1]===254?"utf-16le":n[0]===254&&n[1]===255?"ut\
f-16be":null}var it=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function";function me(e){return e>=48&&e<=57?e-48:e>=65&&e<=70?e-55:e>=97&&e<=102?e-87:void 0}function ft(e){if(typeof e!="string")throw new TypeError("hex string expected, got "+typeof e);if(it)try{return Uint8Array.
fromHex(e)}catch(i){throw i instanceof SyntaxError?new RangeError(i.message):i}let n=e.length,r=n/2;if(n%2)throw new RangeError("hex string expected, got unpadded hex of length "+n);let t=new Uint8Array(
r);for(let i=0,l=0;i<r;i++,l+=2){let f=me(e.charCodeAt(l)),s=me(e.charCodeAt(l+1));if(f===void 0||s===void 0){let a=e[l]+e[l+1];throw new RangeError('hex string expected, got non-hex character "'+a+'"\
 at index '+l)}t[i]=f*16+s}return t}function z(e,n=!1){let r=e.length,t=0,i="",l=0,f=16,s=0,a=0,p=0,y=0,b=0;function v(u,T){let k=0,w=0;for(;k<u||!T;){let o=e.charCodeAt(t);if(o>=48&&o<=57)w=w*16+o-48;else if(o>=65&&o<=70)w=w*16+o-65+10;else if(o>=
97&&o<=102)w=w*16+o-97+10;else break;t++,k++}return k<u&&(w=-1),w}function _(u){t=u,i="",l=0,f=16,b=0}function S(){let u=t;if(e.charCodeAt(t)===48)t++;else for(t++;t<e.length&&F(e.charCodeAt(t));)t++;
if(t<e.length&&e.charCodeAt(t)===46)if(t++,t<e.length&&F(e.charCodeAt(t)))for(t++;t<e.length&&F(e.charCodeAt(t));)t++;else return b=3,e.substring(u,t);let T=t;if(t<e.length&&(e.charCodeAt(t)===69||e.charCodeAt(
t)===101))if(t++,(t<e.length&&e.charCodeAt(t)===43||e.charCodeAt(t)===45)&&t++,t<e.length&&F(e.charCodeAt(t))){for(t++;t<e.length&&F(e.charCodeAt(t));)t++;T=t}else b=3;return e.substring(u,T)}function j(){
let u="",T=t;for(;;){if(t>=r){u+=e.substring(T,t),b=2;break}let k=e.charCodeAt(t);if(k===34){u+=e.substring(T,t),t++;break}if(k===92){if(u+=e.substring(T,t),t++,t>=r){b=2;break}switch(e.charCodeAt(t++)){case 34:
u+='"';break;case 92:u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:let o=v(4,!0);o>=0?u+=String.fromCharCode(o):b=4;break;default:b=5}T=t;continue}if(k>=0&&k<=31)if(R(k)){u+=e.substring(T,t),b=2;break}else
b=6;t++}return u}function O(){if(i="",b=0,l=t,a=s,y=p,t>=r)return l=r,f=17;let u=e.charCodeAt(t);if(te(u)){do t++,i+=String.fromCharCode(u),u=e.charCodeAt(t);while(te(u));return f=15}if(R(u))return t++,
i+=String.fromCharCode(u),u===13&&e.charCodeAt(t)===10&&(t++,i+=`
`),s++,p=t,f=14;switch(u){case 123:return t++,f=1;case 125:return t++,f=2;case 91:return t++,f=3;case 93:return t++,f=4;case 58:return t++,f=6;case 44:return t++,f=5;case 34:return t++,i=j(),f=10;case 47:
let T=t-1;if(e.charCodeAt(t+1)===47){for(t+=2;t<r&&!R(e.charCodeAt(t));)t++;return i=e.substring(T,t),f=12}if(e.charCodeAt(t+1)===42){t+=2;let k=r-1,w=!1;for(;t<k;){let o=e.charCodeAt(t);if(o===42&&e.
charCodeAt(t+1)===47){t+=2,w=!0;break}t++,R(o)&&(o===13&&e.charCodeAt(t)===10&&t++,s++,p=t)}return w||(t++,b=1),i=e.substring(T,t),f=13}return i+=String.fromCharCode(u),t++,f=16;case 45:if(i+=String.fromCharCode(
u),t++,t===r||!F(e.charCodeAt(t)))return f=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return i+=S(),f=11;default:for(;t<r&&B(u);)t++,u=e.charCodeAt(t);if(l!==t){
switch(i=e.substring(l,t),i){case"true":return f=8;case"false":return f=9;case"null":return f=7}return f=16}return i+=String.fromCharCode(u),t++,f=16}}function B(u){if(te(u)||R(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return!1}return!0}function D(){let u;do u=O();while(u>=12&&u<=15);return u}return{setPosition:_,getPosition:()=>t,scan:n?D:O,getToken:()=>f,getTokenValue:()=>i,getTokenOffset:()=>l,getTokenLength:()=>t-
l,getTokenStartLine:()=>a,getTokenStartCharacter:()=>l-y,getTokenError:()=>b}}function te(e){return e===32||e===9}function R(e){return e===10||e===13}function F(e){return e>=48&&e<=57}var Te;(function(e){
e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",
e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=
107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]=
"x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",
e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.
asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=
34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(Te||(Te=
{}));var ne;(function(e){e.DEFAULT={allowTrailingComma:!1}})(ne||(ne={}));function Ee(e,n,r=ne.DEFAULT){let t=z(e,!1),i=[],l=0;function f(g){return g?()=>l===0&&g(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter()):()=>!0}function s(g){return g?
m=>l===0&&g(m,t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter()):()=>!0}function a(g){return g?m=>l===0&&g(m,t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),
t.getTokenStartCharacter(),()=>i.slice()):()=>!0}function p(g){return g?()=>{l>0?l++:g(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter(),()=>i.slice())===!1&&(l=1)}:
()=>!0}function y(g){return g?()=>{l>0&&l--,l===0&&g(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter())}:()=>!0}let b=p(n.onObjectBegin),v=a(n.onObjectProperty),_=y(
n.onObjectEnd),S=p(n.onArrayBegin),j=y(n.onArrayEnd),O=a(n.onLiteralValue),B=s(n.onSeparator),D=f(n.onComment),u=s(n.onError),T=r&&r.disallowComments,k=r&&r.allowTrailingComma;function w(){for(;;){let g=t.
scan();switch(t.getTokenError()){case 4:o(14);break;case 5:o(15);break;case 3:o(13);break;case 1:T||o(11);break;case 2:o(12);break;case 6:o(16);break}switch(g){case 12:case 13:T?o(10):D();break;case 16:
o(1);break;case 15:case 14:break;default:return g}}}function o(g,m=[],oe=[]){if(u(g),m.length+oe.length>0){let $=t.getToken();for(;$!==17;){if(m.indexOf($)!==-1){w();break}else if(oe.indexOf($)!==-1)break;
$=w()}}}function E(g){let m=t.getTokenValue();return g?O(m):(v(m),i.push(m)),w(),!0}function c(){switch(t.getToken()){case 11:let g=t.getTokenValue(),m=Number(g);isNaN(m)&&(o(2),m=0),O(m);break;case 7:
O(null);break;case 8:O(!0);break;case 9:O(!1);break;default:return!1}return w(),!0}function h(){return t.getToken()!==10?(o(3,[],[2,5]),!1):(E(!1),t.getToken()===6?(B(":"),w(),I()||o(4,[],[2,5])):o(5,
[],[2,5]),i.pop(),!0)}function d(){b(),w();let g=!1;for(;t.getToken()!==2&&t.getToken()!==17;){if(t.getToken()===5){if(g||o(4,[],[]),B(","),w(),t.getToken()===2&&k)break}else g&&o(6,[],[]);h()||o(4,[],
[2,5]),g=!0}return _(),t.getToken()!==2?o(7,[2],[]):w(),!0}function x(){S(),w();let g=!0,m=!1;for(;t.getToken()!==4&&t.getToken()!==17;){if(t.getToken()===5){if(m||o(4,[],[]),B(","),w(),t.getToken()===
4&&k)break}else m&&o(6,[],[]);g?(i.push(0),g=!1):i[i.length-1]++,I()||o(4,[],[4,5]),m=!0}return j(),g||i.pop(),t.getToken()!==4?o(8,[4],[]):w(),!0}function I(){switch(t.getToken()){case 3:return x();case 1:
return d();case 10:return E(!0);default:return c()}}return w(),t.getToken()===17?r.allowEmptyContent?!0:(o(4,[],[]),!1):I()?(t.getToken()!==17&&o(9,[],[]),!0):(o(4,[],[]),!1)}var ke;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",
e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ke||(ke={}));var Ae;(function(e){e[e.OpenBraceToken=1]="OpenB\
raceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",
e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=
12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(Ae||(Ae={}));var gt=Ee;var Oe;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=
5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.
InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEnd\
OfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(Oe||(Oe={}));function dt(e){switch(e){case 1:return"\
InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExp\
ected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"\
UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}var Ln=(e,n)=>_e().buf(e,n);export{Ln as crc32,ee as getBOMEncoding,ft as hexToBytes,nt as latin1fromString,dt as printParseErrorCode,ze as utf16toStringLoose,Ce as utf8toStringLoose,gt as visitJson};
