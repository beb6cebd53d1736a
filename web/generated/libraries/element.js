/*! d3-dsv 3.0.2

Copyright 2013-2026 Mike Bostock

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
/*! uplot 1.6.32

The MIT License (MIT)

Copyright (c) 2022 Leon Sorokin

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
var eo={},Un={},Yn=34,Gl=10,jn=13;function lo(e){return new Function("d","return {"+e.map(function(l,o){return JSON.stringify(l)+": d["+o+'] || ""'}).join(",")+"}")}function rr(e,l){var o=lo(e);return function(n,s){
return l(o(n),s,e)}}function to(e){var l=Object.create(null),o=[];return e.forEach(function(n){for(var s in n)s in l||o.push(l[s]=s)}),o}function qe(e,l){var o=e+"",n=o.length;return n<l?new Array(l-n+
1).join(0)+o:o}function fr(e){return e<0?"-"+qe(-e,6):e>9999?"+"+qe(e,6):qe(e,4)}function ur(e){var l=e.getUTCHours(),o=e.getUTCMinutes(),n=e.getUTCSeconds(),s=e.getUTCMilliseconds();return isNaN(e)?"\
Invalid Date":fr(e.getUTCFullYear())+"-"+qe(e.getUTCMonth()+1,2)+"-"+qe(e.getUTCDate(),2)+(s?"T"+qe(l,2)+":"+qe(o,2)+":"+qe(n,2)+"."+qe(s,3)+"Z":n?"T"+qe(l,2)+":"+qe(o,2)+":"+qe(n,2)+"Z":o||l?"T"+qe(l,
2)+":"+qe(o,2)+"Z":"")}function no(e){var l=new RegExp('["'+e+`
\r]`),o=e.charCodeAt(0);function n(p,w){var A,M,D=s(p,function(N,H){if(A)return A(N,H-1);M=N,A=w?rr(N,w):lo(N)});return D.columns=M||[],D}function s(p,w){var A=[],M=p.length,D=0,N=0,H,y=M<=0,R=!1;p.charCodeAt(
M-1)===Gl&&--M,p.charCodeAt(M-1)===jn&&--M;function k(){if(y)return Un;if(R)return R=!1,eo;var P,j=D,I;if(p.charCodeAt(j)===Yn){for(;D++<M&&p.charCodeAt(D)!==Yn||p.charCodeAt(++D)===Yn;);return(P=D)>=
M?y=!0:(I=p.charCodeAt(D++))===Gl?R=!0:I===jn&&(R=!0,p.charCodeAt(D)===Gl&&++D),p.slice(j+1,P-1).replace(/""/g,'"')}for(;D<M;){if((I=p.charCodeAt(P=D++))===Gl)R=!0;else if(I===jn)R=!0,p.charCodeAt(D)===
Gl&&++D;else if(I!==o)continue;return p.slice(j,P)}return y=!0,p.slice(j,M)}for(;(H=k())!==Un;){for(var Y=[];H!==eo&&H!==Un;)Y.push(H),H=k();w&&(Y=w(Y,N++))==null||A.push(Y)}return A}function a(p,w){return p.
map(function(A){return w.map(function(M){return _(A[M])}).join(e)})}function u(p,w){return w==null&&(w=to(p)),[w.map(_).join(e)].concat(a(p,w)).join(`
`)}function m(p,w){return w==null&&(w=to(p)),a(p,w).join(`
`)}function d(p){return p.map(g).join(`
`)}function g(p){return p.map(_).join(e)}function _(p){return p==null?"":p instanceof Date?ur(p):l.test(p+="")?'"'+p.replace(/"/g,'""')+'"':p}return{parse:n,parseRows:s,format:u,formatBody:m,formatRows:d,
formatRow:g,formatValue:_}}var $t=no(","),su=$t.parse,ru=$t.parseRows,fu=$t.format,uu=$t.formatBody,cr=$t.formatRows,cu=$t.formatRow,au=$t.formatValue,Jt=no("	"),pu=Jt.parse,hu=Jt.parseRows,mu=Jt.format,
du=Jt.formatBody,gu=Jt.formatRows,wu=Jt.formatRow,Su=Jt.formatValue;var _u=new Date("2019-01-01T00:00").getHours()||new Date("2019-07-01T00:00").getHours();var ar="uplot",pr="u-hz",hr="u-vt",mr="u-title",dr="u-wrap",gr="u-under",wr="u-over",Sr="u-axis",el="u-off",_r="u-select",vr="u-cursor-x",yr="u-cursor-y",Tr="u-cursor-pt",kr="u-legend",Mr="u-live",br="\
u-inline",xr="u-series",Ar="u-marker",io="u-label",Er="u-value",Bl="width",Ul="height";var oo="bottom",kl="left",Kn="right",ci="#000",so=ci+"0",qn="mousemove",ro="mousedown",Zn="mouseup",fo="mouseenter",uo="mouseleave",co="dblclick",Dr="resize",Pr="scroll",ao="change",cn="dppxchange",ai="\
--",Pl=typeof window<"u",ei=Pl?document:null,bl=Pl?window:null,Lr=Pl?navigator:null,oe,sn;function ti(){let e=devicePixelRatio;oe!=e&&(oe=e,sn&&ni(ao,sn,ti),sn=matchMedia(`(min-resolution: ${oe-.001}d\
ppx) and (max-resolution: ${oe+.001}dppx)`),tl(ao,sn,ti),bl.dispatchEvent(new CustomEvent(cn)))}function et(e,l){if(l!=null){let o=e.classList;!o.contains(l)&&o.add(l)}}function li(e,l){let o=e.classList;
o.contains(l)&&o.remove(l)}function ge(e,l,o){e.style[l]=o+"px"}function gt(e,l,o,n){let s=ei.createElement(e);return l!=null&&et(s,l),o?.insertBefore(s,n),s}function ut(e,l){return gt("div",e,l)}var po=new WeakMap;
function xt(e,l,o,n,s){let a="translate("+l+"px,"+o+"px)",u=po.get(e);a!=u&&(e.style.transform=a,po.set(e,a),l<0||o<0||l>n||o>s?et(e,el):li(e,el))}var ho=new WeakMap;function mo(e,l,o){let n=l+o,s=ho.
get(e);n!=s&&(ho.set(e,n),e.style.background=l,e.style.borderColor=o)}var go=new WeakMap;function wo(e,l,o,n){let s=l+""+o,a=go.get(e);s!=a&&(go.set(e,s),e.style.height=o+"px",e.style.width=l+"px",e.style.
marginLeft=n?-l/2+"px":0,e.style.marginTop=n?-o/2+"px":0)}var pi={passive:!0},Cr={...pi,capture:!0};function tl(e,l,o,n){l.addEventListener(e,o,n?Cr:pi)}function ni(e,l,o,n){l.removeEventListener(e,o,
pi)}Pl&&ti();function wt(e,l,o,n){let s;o=o||0,n=n||l.length-1;let a=n<=2147483647;for(;n-o>1;)s=a?o+n>>1:tt((o+n)/2),l[s]<e?o=s:n=s;return e-l[o]<=l[n]-e?o:n}function Yo(e){return(o,n,s)=>{let a=-1,u=-1;
for(let m=n;m<=s;m++)if(e(o[m])){a=m;break}for(let m=s;m>=n;m--)if(e(o[m])){u=m;break}return[a,u]}}var jo=e=>e!=null,Ko=e=>e!=null&&e>0,hn=Yo(jo),Rr=Yo(Ko);function Fr(e,l,o,n=0,s=!1){let a=s?Rr:hn,u=s?
Ko:jo;[l,o]=a(e,l,o);let m=e[l],d=e[l];if(l>-1)if(n==1)m=e[l],d=e[o];else if(n==-1)m=e[o],d=e[l];else for(let g=l;g<=o;g++){let _=e[g];u(_)&&(_<m?m=_:_>d&&(d=_))}return[m??ce,d??-ce]}function mn(e,l,o,n){
let s=vo(e),a=vo(l);e==l&&(s==-1?(e*=o,l/=o):(e/=o,l*=o));let u=o==10?Pt:qo,m=s==1?tt:ct,d=a==1?ct:tt,g=m(u(Ee(e))),_=d(u(Ee(l))),p=xl(o,g),w=xl(o,_);return o==10&&(g<0&&(p=ae(p,-g)),_<0&&(w=ae(w,-_))),
n||o==2?(e=p*s,l=w*a):(e=Qo(e,p),l=dn(l,w)),[e,l]}function hi(e,l,o,n){let s=mn(e,l,o,n);return e==0&&(s[0]=0),l==0&&(s[1]=0),s}var mi=.1,So={mode:3,pad:mi},jl={pad:0,soft:null,mode:0},Vr={min:jl,max:jl};
function an(e,l,o,n){return gn(o)?_o(e,l,o):(jl.pad=o,jl.soft=n?0:null,jl.mode=n?3:0,_o(e,l,Vr))}function ne(e,l){return e??l}function zr(e,l,o){for(l=ne(l,0),o=ne(o,e.length-1);l<=o;){if(e[l]!=null)return!0;
l++}return!1}function _o(e,l,o){let n=o.min,s=o.max,a=ne(n.pad,0),u=ne(s.pad,0),m=ne(n.hard,-ce),d=ne(s.hard,ce),g=ne(n.soft,ce),_=ne(s.soft,-ce),p=ne(n.mode,0),w=ne(s.mode,0),A=l-e,M=Pt(A),D=Ue(Ee(e),
Ee(l)),N=Pt(D),H=Ee(N-M);(A<1e-24||H>10)&&(A=0,(e==0||l==0)&&(A=1e-24,p==2&&g!=ce&&(a=0),w==2&&_!=-ce&&(u=0)));let y=A||D||1e3,R=Pt(y),k=xl(10,tt(R)),Y=y*(A==0?e==0?.1:1:a),P=ae(Qo(e-Y,k/10),24),j=e>=
g&&(p==1||p==3&&P<=g||p==2&&P>=g)?g:ce,I=Ue(m,P<j&&e>=j?j:St(j,P)),Q=y*(A==0?l==0?.1:1:u),K=ae(dn(l+Q,k/10),24),b=l<=_&&(w==1||w==3&&K>=_||w==2&&K<=_)?_:-ce,Z=St(d,K>b&&l<=b?b:Ue(b,K));return I==Z&&I==
0&&(Z=100),[I,Z]}var Nr=new Intl.NumberFormat(Pl?Lr.language:"en-US"),di=e=>Nr.format(e),lt=Math,un=lt.PI,Ee=lt.abs,tt=lt.floor,Ae=lt.round,ct=lt.ceil,St=lt.min,Ue=lt.max,xl=lt.pow,vo=lt.sign,Pt=lt.log10,
qo=lt.log2,Or=(e,l=1)=>lt.sinh(e)*l,$n=(e,l=1)=>lt.asinh(e/l),ce=1/0;function yo(e){return(Pt((e^e>>31)-(e>>31))|0)+1}function ii(e,l,o){return St(Ue(e,l),o)}function Zo(e){return typeof e=="function"}
function X(e){return Zo(e)?e:()=>e}var Hr=()=>{},$o=e=>e,Jo=(e,l)=>l,Wr=e=>null,To=e=>!0,ko=(e,l)=>e==l,Gr=/\.\d*?(?=9{6,}|0{6,})/gm,ll=e=>{if(es(e)||Ht.has(e))return e;let l=`${e}`,o=l.match(Gr);if(o==
null)return e;let n=o[0].length-1;if(l.indexOf("e-")!=-1){let[s,a]=l.split("e");return+`${ll(s)}e${a}`}return ae(e,n)};function Qt(e,l){return ll(ae(ll(e/l))*l)}function dn(e,l){return ll(ct(ll(e/l))*
l)}function Qo(e,l){return ll(tt(ll(e/l))*l)}function ae(e,l=0){if(es(e))return e;let o=10**l,n=e*o*(1+Number.EPSILON);return Ae(n)/o}var Ht=new Map;function Xo(e){return((""+e).split(".")[1]||"").length}
function ql(e,l,o,n){let s=[],a=n.map(Xo);for(let u=l;u<o;u++){let m=Ee(u),d=ae(xl(e,u),m);for(let g=0;g<n.length;g++){let _=e==10?+`${n[g]}e${u}`:n[g]*d,p=(u>=0?0:m)+(u>=a[g]?0:a[g]),w=e==10?_:ae(_,p);
s.push(w),Ht.set(w,p)}}return s}var Kl={},gi=[],Al=[null,null],Ot=Array.isArray,es=Number.isInteger,Ir=e=>e===void 0;function Mo(e){return typeof e=="string"}function gn(e){let l=!1;if(e!=null){let o=e.
constructor;l=o==null||o==Object}return l}function Br(e){return e!=null&&typeof e=="object"}var Ur=Object.getPrototypeOf(Uint8Array),ts="__proto__";function El(e,l=gn){let o;if(Ot(e)){let n=e.find(s=>s!=
null);if(Ot(n)||l(n)){o=Array(e.length);for(let s=0;s<e.length;s++)o[s]=El(e[s],l)}else o=e.slice()}else if(e instanceof Ur)o=e.slice();else if(l(e)){o={};for(let n in e)n!=ts&&(o[n]=El(e[n],l))}else o=
e;return o}function Me(e){let l=arguments;for(let o=1;o<l.length;o++){let n=l[o];for(let s in n)s!=ts&&(gn(e[s])?Me(e[s],El(n[s])):e[s]=El(n[s]))}return e}var Yr=0,jr=1,Kr=2;function qr(e,l,o){for(let n=0,
s,a=-1;n<l.length;n++){let u=l[n];if(u>a){for(s=u-1;s>=0&&e[s]==null;)e[s--]=null;for(s=u+1;s<o&&e[s]==null;)e[a=s++]=null}}}function Zr(e,l){if(Qr(e)){let u=e[0].slice();for(let m=1;m<e.length;m++)u.
push(...e[m].slice(1));return Xr(u[0])||(u=Jr(u)),u}let o=new Set;for(let u=0;u<e.length;u++){let d=e[u][0],g=d.length;for(let _=0;_<g;_++)o.add(d[_])}let n=[Array.from(o).sort((u,m)=>u-m)],s=n[0].length,
a=new Map;for(let u=0;u<s;u++)a.set(n[0][u],u);for(let u=0;u<e.length;u++){let m=e[u],d=m[0];for(let g=1;g<m.length;g++){let _=m[g],p=Array(s).fill(void 0),w=l?l[u][g]:jr,A=[];for(let M=0;M<_.length;M++){
let D=_[M],N=a.get(d[M]);D===null?w!=Yr&&(p[N]=D,w==Kr&&A.push(N)):p[N]=D}qr(p,A,s),n.push(p)}}return n}var $r=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Jr(e){let l=e[0],
o=l.length,n=Array(o);for(let a=0;a<n.length;a++)n[a]=a;n.sort((a,u)=>l[a]-l[u]);let s=[];for(let a=0;a<e.length;a++){let u=e[a],m=Array(o);for(let d=0;d<o;d++)m[d]=u[n[d]];s.push(m)}return s}function Qr(e){
let l=e[0][0],o=l.length;for(let n=1;n<e.length;n++){let s=e[n][0];if(s.length!=o)return!1;if(s!=l){for(let a=0;a<o;a++)if(s[a]!=l[a])return!1}}return!0}function Xr(e,l=100){let o=e.length;if(o<=1)return!0;
let n=0,s=o-1;for(;n<=s&&e[n]==null;)n++;for(;s>=n&&e[s]==null;)s--;if(s<=n)return!0;let a=Ue(1,tt((s-n+1)/l));for(let u=e[n],m=n+a;m<=s;m+=a){let d=e[m];if(d!=null){if(d<=u)return!1;u=d}}return!0}var ls=[
"January","February","March","April","May","June","July","August","September","October","November","December"],ns=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function is(e){
return e.slice(0,3)}var ef=ns.map(is),tf=ls.map(is),lf={MMMM:ls,MMM:tf,WWWW:ns,WWW:ef};function Il(e){return(e<10?"0":"")+e}function nf(e){return(e<10?"00":e<100?"0":"")+e}var of={YYYY:e=>e.getFullYear(),
YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,l)=>l.MMMM[e.getMonth()],MMM:(e,l)=>l.MMM[e.getMonth()],MM:e=>Il(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>Il(e.getDate()),D:e=>e.getDate(),WWWW:(e,l)=>l.WWWW[e.
getDay()],WWW:(e,l)=>l.WWW[e.getDay()],HH:e=>Il(e.getHours()),H:e=>e.getHours(),h:e=>{let l=e.getHours();return l==0?12:l>12?l-12:l},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.
getHours()>=12?"p":"a",mm:e=>Il(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>Il(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>nf(e.getMilliseconds())};function wi(e,l){l=l||lf;let o=[],n=/\{([a-z]+)\}|[^{]+/gi,
s;for(;s=n.exec(e);)o.push(s[0][0]=="{"?of[s[1]]:s[0]);return a=>{let u="";for(let m=0;m<o.length;m++)u+=typeof o[m]=="string"?o[m]:o[m](a,l);return u}}var sf=new Intl.DateTimeFormat().resolvedOptions().
timeZone;function rf(e,l){let o;return l=="UTC"||l=="Etc/UTC"?o=new Date(+e+e.getTimezoneOffset()*6e4):l==sf?o=e:(o=new Date(e.toLocaleString("en-US",{timeZone:l})),o.setMilliseconds(e.getMilliseconds())),
o}var os=e=>e%1==0,pn=[1,2,2.5,5],ff=ql(10,-32,0,pn),ss=ql(10,0,32,pn),uf=ss.filter(os),Xt=ff.concat(ss),Si=`
`,rs="{YYYY}",bo=Si+rs,fs="{M}/{D}",Yl=Si+fs,rn=Yl+"/{YY}",us="{aa}",cf="{h}:{mm}",Ml=cf+us,xo=Si+Ml,Ao=":{ss}",re=null;function cs(e){let l=e*1e3,o=l*60,n=o*60,s=n*24,a=s*30,u=s*365,d=(e==1?ql(10,0,3,
pn).filter(os):ql(10,-3,0,pn)).concat([l,l*5,l*10,l*15,l*30,o,o*5,o*10,o*15,o*30,n,n*2,n*3,n*4,n*6,n*8,n*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,a,a*2,a*3,a*4,a*6,u,u*2,u*5,u*10,u*25,u*50,u*100]),
g=[[u,rs,re,re,re,re,re,re,1],[s*28,"{MMM}",bo,re,re,re,re,re,1],[s,fs,bo,re,re,re,re,re,1],[n,"{h}"+us,rn,re,Yl,re,re,re,1],[o,Ml,rn,re,Yl,re,re,re,1],[l,Ao,rn+" "+Ml,re,Yl+" "+Ml,re,xo,re,1],[e,Ao+"\
.{fff}",rn+" "+Ml,re,Yl+" "+Ml,re,xo,re,1]];function _(p){return(w,A,M,D,N,H)=>{let y=[],R=N>=u,k=N>=a&&N<u,Y=p(M),P=ae(Y*e,3),j=Jn(Y.getFullYear(),R?0:Y.getMonth(),k||R?1:Y.getDate()),I=ae(j*e,3);if(k||
R){let Q=k?N/a:0,K=R?N/u:0,b=P==I?P:ae(Jn(j.getFullYear()+K,j.getMonth()+Q,1)*e,3),Z=new Date(Ae(b/e)),F=Z.getFullYear(),B=Z.getMonth();for(let W=0;b<=D;W++){let ee=Jn(F+K*W,B+Q*W,1),O=ee-p(ae(ee*e,3));
b=ae((+ee+O)*e,3),b<=D&&y.push(b)}}else{let Q=N>=s?s:N,K=tt(M)-tt(P),b=I+K+dn(P-I,Q);y.push(b);let Z=p(b),F=Z.getHours()+Z.getMinutes()/o+Z.getSeconds()/n,B=N/n,W=w.axes[A]._space,ee=H/W;for(;b=ae(b+N,
e==1?0:3),!(b>D);)if(B>1){let O=tt(ae(F+B,6))%24,te=p(b).getHours()-O;te>1&&(te=-1),b-=te*n,F=(F+B)%24;let fe=y[y.length-1];ae((b-fe)/N,3)*ee>=.7&&y.push(b)}else y.push(b)}return y}}return[d,g,_]}var[
af,pf,hf]=cs(1),[mf,df,gf]=cs(.001);ql(2,-53,53,[1]);function Eo(e,l){return e.map(o=>o.map((n,s)=>s==0||s==8||n==null?n:l(s==1||o[8]==0?n:o[1]+n)))}function Do(e,l){return(o,n,s,a,u)=>{let m=l.find(M=>u>=
M[0])||l[l.length-1],d,g,_,p,w,A;return n.map(M=>{let D=e(M),N=D.getFullYear(),H=D.getMonth(),y=D.getDate(),R=D.getHours(),k=D.getMinutes(),Y=D.getSeconds(),P=N!=d&&m[2]||H!=g&&m[3]||y!=_&&m[4]||R!=p&&
m[5]||k!=w&&m[6]||Y!=A&&m[7]||m[1];return d=N,g=H,_=y,p=R,w=k,A=Y,P(D)})}}function wf(e,l){let o=wi(l);return(n,s,a,u,m)=>s.map(d=>o(e(d)))}function Jn(e,l,o){return new Date(e,l,o)}function Po(e,l){return l(
e)}var Sf="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Lo(e,l){return(o,n,s,a)=>a==null?ai:l(e(n))}function _f(e,l){let o=e.series[l];return o.width?o.stroke(e,l):o.points.width?o.points.stroke(e,l):null}
function vf(e,l){return e.series[l].fill(e,l)}var yf={show:!0,live:!0,isolate:!1,mount:Hr,markers:{show:!0,width:2,stroke:_f,fill:vf,dash:"solid"},idx:null,idxs:null,values:[]};function Tf(e,l){let o=e.
cursor.points,n=ut(),s=o.size(e,l);ge(n,Bl,s),ge(n,Ul,s);let a=s/-2;ge(n,"marginLeft",a),ge(n,"marginTop",a);let u=o.width(e,l,s);return u&&ge(n,"borderWidth",u),n}function kf(e,l){let o=e.series[l].points;
return o._fill||o._stroke}function Mf(e,l){let o=e.series[l].points;return o._stroke||o._fill}function bf(e,l){return e.series[l].points.size}var Qn=[0,0];function xf(e,l,o){return Qn[0]=l,Qn[1]=o,Qn}
function fn(e,l,o,n=!0){return s=>{s.button==0&&(!n||s.target==l)&&o(s)}}function Xn(e,l,o,n=!0){return s=>{(!n||s.target==l)&&o(s)}}var Af={show:!0,x:!0,y:!0,lock:!1,move:xf,points:{one:!1,show:Tf,size:bf,
width:0,stroke:Mf,fill:kf},bind:{mousedown:fn,mouseup:fn,click:fn,dblclick:fn,mousemove:Xn,mouseleave:Xn,mouseenter:Xn},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,l)=>{l.stopPropagation(),l.
stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,l,o,n,s)=>n-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},as={show:!0,stroke:"\
rgba(0,0,0,0.07)",width:2},_i=Me({},as,{filter:Jo}),ps=Me({},_i,{size:10}),hs=Me({},as,{show:!1}),vi='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-seri\
f, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',ms="bold "+vi,ds=1.5,Co={show:!0,scale:"x",stroke:ci,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:ms,
side:2,grid:_i,ticks:ps,border:hs,font:vi,lineGap:ds,rotate:0},Ef="Value",Df="Time",Ro={show:!0,scale:"x",auto:!1,sorted:1,min:ce,max:-ce,idxs:[]};function Pf(e,l,o,n,s){return l.map(a=>a==null?"":di(
a))}function Lf(e,l,o,n,s,a,u){let m=[],d=Ht.get(s)||0;o=u?o:ae(dn(o,s),d);for(let g=o;g<=n;g=ae(g+s,d))m.push(Object.is(g,-0)?0:g);return m}function oi(e,l,o,n,s,a,u){let m=[],d=e.scales[e.axes[l].scale].
log,g=d==10?Pt:qo,_=tt(g(o));s=xl(d,_),d==10&&(s=Xt[wt(s,Xt)]);let p=o,w=s*d;d==10&&(w=Xt[wt(w,Xt)]);do m.push(p),p=p+s,d==10&&!Ht.has(p)&&(p=ae(p,Ht.get(s))),p>=w&&(s=p,w=s*d,d==10&&(w=Xt[wt(w,Xt)]));while(p<=
n);return m}function Cf(e,l,o,n,s,a,u){let d=e.scales[e.axes[l].scale].asinh,g=n>d?oi(e,l,Ue(d,o),n,s):[d],_=n>=0&&o<=0?[0]:[];return(o<-d?oi(e,l,Ue(d,-n),-o,s):[d]).reverse().map(w=>-w).concat(_,g)}var gs=/./,
Rf=/[12357]/,Ff=/[125]/,Fo=/1/,si=(e,l,o,n)=>e.map((s,a)=>l==4&&s==0||a%n==0&&o.test(s.toExponential()[s<0?1:0])?s:null);function Vf(e,l,o,n,s){let a=e.axes[o],u=a.scale,m=e.scales[u],d=e.valToPos,g=a.
_space,_=d(10,u),p=d(9,u)-_>=g?gs:d(7,u)-_>=g?Rf:d(5,u)-_>=g?Ff:Fo;if(p==Fo){let w=Ee(d(1,u)-_);if(w<g)return si(l.slice().reverse(),m.distr,p,ct(g/w)).reverse()}return si(l,m.distr,p,1)}function zf(e,l,o,n,s){
let a=e.axes[o],u=a.scale,m=a._space,d=e.valToPos,g=Ee(d(1,u)-d(2,u));return g<m?si(l.slice().reverse(),3,gs,ct(m/g)).reverse():l}function Nf(e,l,o,n){return n==null?ai:l==null?"":di(l)}var Vo={show:!0,
scale:"y",stroke:ci,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:ms,side:3,grid:_i,ticks:ps,border:hs,font:vi,lineGap:ds,rotate:0};function Of(e,l){let o=3+(e||1)*2;return ae(o*l,
3)}function Hf(e,l){let{scale:o,idxs:n}=e.series[0],s=e._data[0],a=e.valToPos(s[n[0]],o,!0),u=e.valToPos(s[n[1]],o,!0),m=Ee(u-a),d=e.series[l],g=m/(d.points.space*oe);return n[1]-n[0]<=g}var zo={scale:null,
auto:!0,sorted:0,min:ce,max:-ce},ws=(e,l,o,n,s)=>s,No={show:!0,auto:!0,sorted:0,gaps:ws,alpha:1,facets:[Me({},zo,{scale:"x"}),Me({},zo,{scale:"y"})]},Oo={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,
gaps:ws,alpha:1,points:{show:Hf,filter:null},values:null,min:ce,max:-ce,idxs:[],path:null,clip:null};function Wf(e,l,o,n,s){return o/10}var Ss={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,
dir:1,ori:0},Gf=Me({},Ss,{time:!1,ori:1}),Ho={};function _s(e,l){let o=Ho[e];return o||(o={key:e,plots:[],sub(n){o.plots.push(n)},unsub(n){o.plots=o.plots.filter(s=>s!=n)},pub(n,s,a,u,m,d,g){for(let _=0;_<
o.plots.length;_++)o.plots[_]!=s&&o.plots[_].pub(n,s,a,u,m,d,g)}},e!=null&&(Ho[e]=o)),o}var Dl=1,ri=2;function nl(e,l,o){let n=e.mode,s=e.series[l],a=n==2?e._data[l]:e._data,u=e.scales,m=e.bbox,d=a[0],
g=n==2?a[1]:a[l],_=n==2?u[s.facets[0].scale]:u[e.series[0].scale],p=n==2?u[s.facets[1].scale]:u[s.scale],w=m.left,A=m.top,M=m.width,D=m.height,N=e.valToPosH,H=e.valToPosV;return _.ori==0?o(s,d,g,_,p,N,
H,w,A,M,D,Sn,Ll,vn,ys,ks):o(s,d,g,_,p,H,N,A,w,D,M,_n,Cl,ki,Ts,Ms)}function yi(e,l){let o=0,n=0,s=ne(e.bands,gi);for(let a=0;a<s.length;a++){let u=s[a];u.series[0]==l?o=u.dir:u.series[1]==l&&(u.dir==1?
n|=1:n|=2)}return[o,n==1?-1:n==2?1:n==3?2:0]}function If(e,l,o,n,s){let a=e.mode,u=e.series[l],m=a==2?u.facets[1].scale:u.scale,d=e.scales[m];return s==-1?d.min:s==1?d.max:d.distr==3?d.dir==1?d.min:d.
max:0}function Lt(e,l,o,n,s,a){return nl(e,l,(u,m,d,g,_,p,w,A,M,D,N)=>{let H=u.pxRound,y=g.dir*(g.ori==0?1:-1),R=g.ori==0?Ll:Cl,k,Y;y==1?(k=o,Y=n):(k=n,Y=o);let P=H(p(m[k],g,D,A)),j=H(w(d[k],_,N,M)),I=H(
p(m[Y],g,D,A)),Q=H(w(a==1?_.max:_.min,_,N,M)),K=new Path2D(s);return R(K,I,Q),R(K,P,Q),R(K,P,j),K})}function wn(e,l,o,n,s,a){let u=null;if(e.length>0){u=new Path2D;let m=l==0?vn:ki,d=o;for(let p=0;p<e.
length;p++){let w=e[p];if(w[1]>w[0]){let A=w[0]-d;A>0&&m(u,d,n,A,n+a),d=w[1]}}let g=o+s-d,_=10;g>0&&m(u,d,n-_/2,g,n+a+_)}return u}function Bf(e,l,o){let n=e[e.length-1];n&&n[0]==l?n[1]=o:e.push([l,o])}
function Ti(e,l,o,n,s,a,u){let m=[],d=e.length;for(let g=s==1?o:n;g>=o&&g<=n;g+=s)if(l[g]===null){let p=g,w=g;if(s==1)for(;++g<=n&&l[g]===null;)w=g;else for(;--g>=o&&l[g]===null;)w=g;let A=a(e[p]),M=w==
p?A:a(e[w]),D=p-s;A=u<=0&&D>=0&&D<d?a(e[D]):A;let H=w+s;M=u>=0&&H>=0&&H<d?a(e[H]):M,M>=A&&m.push([A,M])}return m}function Wo(e){return e==0?$o:e==1?Ae:l=>Qt(l,e)}function vs(e){let l=e==0?Sn:_n,o=e==0?
(s,a,u,m,d,g)=>{s.arcTo(a,u,m,d,g)}:(s,a,u,m,d,g)=>{s.arcTo(u,a,d,m,g)},n=e==0?(s,a,u,m,d)=>{s.rect(a,u,m,d)}:(s,a,u,m,d)=>{s.rect(u,a,d,m)};return(s,a,u,m,d,g=0,_=0)=>{g==0&&_==0?n(s,a,u,m,d):(g=St(g,
m/2,d/2),_=St(_,m/2,d/2),l(s,a+g,u),o(s,a+m,u,a+m,u+d,g),o(s,a+m,u+d,a,u+d,_),o(s,a,u+d,a,u,_),o(s,a,u,a+m,u,g),s.closePath())}}var Sn=(e,l,o)=>{e.moveTo(l,o)},_n=(e,l,o)=>{e.moveTo(o,l)},Ll=(e,l,o)=>{
e.lineTo(l,o)},Cl=(e,l,o)=>{e.lineTo(o,l)},vn=vs(0),ki=vs(1),ys=(e,l,o,n,s,a)=>{e.arc(l,o,n,s,a)},Ts=(e,l,o,n,s,a)=>{e.arc(o,l,n,s,a)},ks=(e,l,o,n,s,a,u)=>{e.bezierCurveTo(l,o,n,s,a,u)},Ms=(e,l,o,n,s,a,u)=>{
e.bezierCurveTo(o,l,s,n,u,a)};function bs(e){return(l,o,n,s,a)=>nl(l,o,(u,m,d,g,_,p,w,A,M,D,N)=>{let{pxRound:H,points:y}=u,R,k;g.ori==0?(R=Sn,k=ys):(R=_n,k=Ts);let Y=ae(y.width*oe,3),P=(y.size-y.width)/
2*oe,j=ae(P*2,3),I=new Path2D,Q=new Path2D,{left:K,top:b,width:Z,height:F}=l.bbox;vn(Q,K-j,b-j,Z+j*2,F+j*2);let B=W=>{if(d[W]!=null){let ee=H(p(m[W],g,D,A)),O=H(w(d[W],_,N,M));R(I,ee+P,O),k(I,ee,O,P,0,
un*2)}};if(a)a.forEach(B);else for(let W=n;W<=s;W++)B(W);return{stroke:Y>0?I:null,fill:I,clip:Q,flags:Dl|ri}})}function xs(e){return(l,o,n,s,a,u)=>{n!=s&&(a!=n&&u!=n&&e(l,o,n),a!=s&&u!=s&&e(l,o,s),e(l,
o,u))}}var Uf=xs(Ll),Yf=xs(Cl);function As(e){let l=ne(e?.alignGaps,0);return(o,n,s,a)=>nl(o,n,(u,m,d,g,_,p,w,A,M,D,N)=>{[s,a]=hn(d,s,a);let H=u.pxRound,y=F=>H(p(F,g,D,A)),R=F=>H(w(F,_,N,M)),k,Y;g.ori==
0?(k=Ll,Y=Uf):(k=Cl,Y=Yf);let P=g.dir*(g.ori==0?1:-1),j={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Dl},I=j.stroke,Q=!1;if(a-s>=D*4){let F=V=>o.posToVal(V,g.key,!0),B=null,W=null,
ee,O,Ye,we=y(m[P==1?s:a]),te=y(m[s]),fe=y(m[a]),$=F(P==1?te+1:fe-1);for(let V=P==1?s:a;V>=s&&V<=a;V+=P){let be=m[V],Se=(P==1?be<$:be>$)?we:y(be),se=d[V];Se==we?se!=null?(O=se,B==null?(k(I,Se,R(O)),ee=
B=W=O):O<B?B=O:O>W&&(W=O)):se===null&&(Q=!0):(B!=null&&Y(I,we,R(B),R(W),R(ee),R(O)),se!=null?(O=se,k(I,Se,R(O)),B=W=ee=O):(B=W=null,se===null&&(Q=!0)),we=Se,$=F(we+P))}B!=null&&B!=W&&Ye!=we&&Y(I,we,R(
B),R(W),R(ee),R(O))}else for(let F=P==1?s:a;F>=s&&F<=a;F+=P){let B=d[F];B===null?Q=!0:B!=null&&k(I,y(m[F]),R(B))}let[b,Z]=yi(o,n);if(u.fill!=null||b!=0){let F=j.fill=new Path2D(I),B=u.fillTo(o,n,u.min,
u.max,b),W=R(B),ee=y(m[s]),O=y(m[a]);P==-1&&([O,ee]=[ee,O]),k(F,O,W),k(F,ee,W)}if(!u.spanGaps){let F=[];Q&&F.push(...Ti(m,d,s,a,P,y,l)),j.gaps=F=u.gaps(o,n,s,a,F),j.clip=wn(F,g.ori,A,M,D,N)}return Z!=
0&&(j.band=Z==2?[Lt(o,n,s,a,I,-1),Lt(o,n,s,a,I,1)]:Lt(o,n,s,a,I,Z)),j})}function jf(e){let l=ne(e.align,1),o=ne(e.ascDesc,!1),n=ne(e.alignGaps,0),s=ne(e.extend,!1);return(a,u,m,d)=>nl(a,u,(g,_,p,w,A,M,D,N,H,y,R)=>{
[m,d]=hn(p,m,d);let k=g.pxRound,{left:Y,width:P}=a.bbox,j=te=>k(M(te,w,y,N)),I=te=>k(D(te,A,R,H)),Q=w.ori==0?Ll:Cl,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Dl},b=K.stroke,Z=w.
dir*(w.ori==0?1:-1),F=I(p[Z==1?m:d]),B=j(_[Z==1?m:d]),W=B,ee=B;s&&l==-1&&(ee=Y,Q(b,ee,F)),Q(b,B,F);for(let te=Z==1?m:d;te>=m&&te<=d;te+=Z){let fe=p[te];if(fe==null)continue;let $=j(_[te]),V=I(fe);l==1?
Q(b,$,F):Q(b,W,V),Q(b,$,V),F=V,W=$}let O=W;s&&l==1&&(O=Y+P,Q(b,O,F));let[Ye,we]=yi(a,u);if(g.fill!=null||Ye!=0){let te=K.fill=new Path2D(b),fe=g.fillTo(a,u,g.min,g.max,Ye),$=I(fe);Q(te,O,$),Q(te,ee,$)}
if(!g.spanGaps){let te=[];te.push(...Ti(_,p,m,d,Z,j,n));let fe=g.width*oe/2,$=o||l==1?fe:-fe,V=o||l==-1?-fe:fe;te.forEach(be=>{be[0]+=$,be[1]+=V}),K.gaps=te=g.gaps(a,u,m,d,te),K.clip=wn(te,w.ori,N,H,y,
R)}return we!=0&&(K.band=we==2?[Lt(a,u,m,d,b,-1),Lt(a,u,m,d,b,1)]:Lt(a,u,m,d,b,we)),K})}function Go(e,l,o,n,s,a,u=ce){if(e.length>1){let m=null;for(let d=0,g=1/0;d<e.length;d++)if(l[d]!==void 0){if(m!=
null){let _=Ee(e[d]-e[m]);_<g&&(g=_,u=Ee(o(e[d],n,s,a)-o(e[m],n,s,a)))}m=d}}return u}function Kf(e){e=e||Kl;let l=ne(e.size,[.6,ce,1]),o=e.align||0,n=e.gap||0,s=e.radius;s=s==null?[0,0]:typeof s=="num\
ber"?[s,0]:s;let a=X(s),u=1-l[0],m=ne(l[1],ce),d=ne(l[2],1),g=ne(e.disp,Kl),_=ne(e.each,A=>{}),{fill:p,stroke:w}=g;return(A,M,D,N)=>nl(A,M,(H,y,R,k,Y,P,j,I,Q,K,b)=>{let Z=H.pxRound,F=o,B=n*oe,W=m*oe,ee=d*
oe,O,Ye;k.ori==0?[O,Ye]=a(A,M):[Ye,O]=a(A,M);let we=k.dir*(k.ori==0?1:-1),te=k.ori==0?vn:ki,fe=k.ori==0?_:(L,pe,xe,rl,It,vt,Bt)=>{_(L,pe,xe,It,rl,Bt,vt)},$=ne(A.bands,gi).find(L=>L.series[0]==M),V=$!=
null?$.dir:0,be=H.fillTo(A,M,H.min,H.max,V),He=Z(j(be,Y,b,Q)),Se,se,at,Ze=K,ve=Z(H.width*oe),_t=!1,At=null,nt=null,Ct=null,il=null;p!=null&&(ve==0||w!=null)&&(_t=!0,At=p.values(A,M,D,N),nt=new Map,new Set(
At).forEach(L=>{L!=null&&nt.set(L,new Path2D)}),ve>0&&(Ct=w.values(A,M,D,N),il=new Map,new Set(Ct).forEach(L=>{L!=null&&il.set(L,new Path2D)})));let{x0:ol,size:Rl}=g;if(ol!=null&&Rl!=null){F=1,y=ol.values(
A,M,D,N),ol.unit==2&&(y=y.map(xe=>A.posToVal(I+xe*K,k.key,!0)));let L=Rl.values(A,M,D,N);Rl.unit==2?se=L[0]*K:se=P(L[0],k,K,I)-P(0,k,K,I),Ze=Go(y,R,P,k,K,I,Ze),at=Ze-se+B}else Ze=Go(y,R,P,k,K,I,Ze),at=
Ze*u+B,se=Ze-at;at<1&&(at=0),ve>=se/2&&(ve=0),at<5&&(Z=$o);let Zl=at>0,Wt=Ze-at-(Zl?ve:0);se=Z(ii(Wt,ee,W)),Se=(F==0?se/2:F==we?0:se)-F*we*((F==0?B/2:0)+(Zl?ve/2:0));let We={stroke:null,fill:null,clip:null,
band:null,gaps:null,flags:0},sl=_t?null:new Path2D,Et=null;if($!=null)Et=A.data[$.series[1]];else{let{y0:L,y1:pe}=g;L!=null&&pe!=null&&(R=pe.values(A,M,D,N),Et=L.values(A,M,D,N))}let Gt=O*se,q=Ye*se;for(let L=we==
1?D:N;L>=D&&L<=N;L+=we){let pe=R[L];if(pe==null)continue;if(Et!=null){let je=Et[L]??0;if(pe-je==0)continue;He=j(je,Y,b,Q)}let xe=k.distr!=2||g!=null?y[L]:L,rl=P(xe,k,K,I),It=j(ne(pe,be),Y,b,Q),vt=Z(rl-
Se),Bt=Z(Ue(It,He)),$e=Z(St(It,He)),it=Bt-$e;if(pe!=null){let je=pe<0?q:Gt,pt=pe<0?Gt:q;_t?(ve>0&&Ct[L]!=null&&te(il.get(Ct[L]),vt,$e+tt(ve/2),se,Ue(0,it-ve),je,pt),At[L]!=null&&te(nt.get(At[L]),vt,$e+
tt(ve/2),se,Ue(0,it-ve),je,pt)):te(sl,vt,$e+tt(ve/2),se,Ue(0,it-ve),je,pt),fe(A,M,L,vt-ve/2,$e,se+ve,it)}}return ve>0?We.stroke=_t?il:sl:_t||(We._fill=H.width==0?H._fill:H._stroke??H._fill,We.width=0),
We.fill=_t?nt:sl,We})}function qf(e,l){let o=ne(l?.alignGaps,0);return(n,s,a,u)=>nl(n,s,(m,d,g,_,p,w,A,M,D,N,H)=>{[a,u]=hn(g,a,u);let y=m.pxRound,R=O=>y(w(O,_,N,M)),k=O=>y(A(O,p,H,D)),Y,P,j;_.ori==0?(Y=
Sn,j=Ll,P=ks):(Y=_n,j=Cl,P=Ms);let I=_.dir*(_.ori==0?1:-1),Q=R(d[I==1?a:u]),K=Q,b=[],Z=[];for(let O=I==1?a:u;O>=a&&O<=u;O+=I)if(g[O]!=null){let we=d[O],te=R(we);b.push(K=te),Z.push(k(g[O]))}let F={stroke:e(
b,Z,Y,j,P,y),fill:null,clip:null,band:null,gaps:null,flags:Dl},B=F.stroke,[W,ee]=yi(n,s);if(m.fill!=null||W!=0){let O=F.fill=new Path2D(B),Ye=m.fillTo(n,s,m.min,m.max,W),we=k(Ye);j(O,K,we),j(O,Q,we)}if(!m.
spanGaps){let O=[];O.push(...Ti(d,g,a,u,I,R,o)),F.gaps=O=m.gaps(n,s,a,u,O),F.clip=wn(O,_.ori,M,D,N,H)}return ee!=0&&(F.band=ee==2?[Lt(n,s,a,u,B,-1),Lt(n,s,a,u,B,1)]:Lt(n,s,a,u,B,ee)),F})}function Zf(e){
return qf($f,e)}function $f(e,l,o,n,s,a){let u=e.length;if(u<2)return null;let m=new Path2D;if(o(m,e[0],l[0]),u==2)n(m,e[1],l[1]);else{let d=Array(u),g=Array(u-1),_=Array(u-1),p=Array(u-1);for(let w=0;w<
u-1;w++)_[w]=l[w+1]-l[w],p[w]=e[w+1]-e[w],g[w]=_[w]/p[w];d[0]=g[0];for(let w=1;w<u-1;w++)g[w]===0||g[w-1]===0||g[w-1]>0!=g[w]>0?d[w]=0:(d[w]=3*(p[w-1]+p[w])/((2*p[w]+p[w-1])/g[w-1]+(p[w]+2*p[w-1])/g[w]),
isFinite(d[w])||(d[w]=0));d[u-1]=g[u-2];for(let w=0;w<u-1;w++)s(m,e[w]+p[w]/3,l[w]+d[w]*p[w]/3,e[w+1]-p[w]/3,l[w+1]-d[w+1]*p[w]/3,e[w+1],l[w+1])}return m}var fi=new Set;function Io(){for(let e of fi)e.
syncRect(!0)}Pl&&(tl(Dr,bl,Io),tl(Pr,bl,Io,!0),tl(cn,bl,()=>{Oe.pxRatio=oe}));var Jf=As(),Qf=bs();function Bo(e,l,o,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((a,u)=>ui(
a,u,l,o))}function Xf(e,l){return e.map((o,n)=>n==0?{}:Me({},l,o))}function ui(e,l,o,n){return Me({},l==0?o:n,e)}function Es(e,l,o){return l==null?Al:[l,o]}var eu=Es;function tu(e,l,o){return l==null?
Al:an(l,o,mi,!0)}function Ds(e,l,o,n){return l==null?Al:mn(l,o,e.scales[n].log,!1)}var lu=Ds;function Ps(e,l,o,n){return l==null?Al:hi(l,o,e.scales[n].log,!1)}var nu=Ps;function iu(e,l,o,n,s){let a=Ue(
yo(e),yo(l)),u=l-e,m=wt(s/n*u,o);do{let d=o[m],g=n*d/u;if(g>=s&&a+(d<5?Ht.get(d):0)<=17)return[d,g]}while(++m<o.length);return[0,0]}function Uo(e){let l,o;return e=e.replace(/(\d+)px/,(n,s)=>(l=Ae((o=
+s)*oe))+"px"),[e,l,o]}function ou(e){e.show&&[e.font,e.labelFont].forEach(l=>{let o=ae(l[2]*oe,1);l[0]=l[0].replace(/[0-9.]+px/,o+"px"),l[1]=o})}function Oe(e,l,o){let n={mode:ne(e.mode,1)},s=n.mode;
function a(t,i,r,f){let c=i.valToPct(t);return f+r*(i.dir==-1?1-c:c)}function u(t,i,r,f){let c=i.valToPct(t);return f+r*(i.dir==-1?c:1-c)}function m(t,i,r,f){return i.ori==0?a(t,i,r,f):u(t,i,r,f)}n.valToPosH=
a,n.valToPosV=u;let d=!1;n.status=0;let g=n.root=ut(ar);if(e.id!=null&&(g.id=e.id),et(g,e.class),e.title){let t=ut(mr,g);t.textContent=e.title}let _=gt("canvas"),p=n.ctx=_.getContext("2d"),w=ut(dr,g);
tl("click",w,t=>{t.target===M&&(he!=Sl||_e!=_l)&&ze.click(n,t)},!0);let A=n.under=ut(gr,w);w.appendChild(_);let M=n.over=ut(wr,w);e=El(e);let D=+ne(e.pxAlign,1),N=Wo(D);(e.plugins||[]).forEach(t=>{t.opts&&
(e=t.opts(n,e)||e)});let H=e.ms||.001,y=n.series=s==1?Bo(e.series||[],Ro,Oo,!1):Xf(e.series||[null],No),R=n.axes=Bo(e.axes||[],Co,Vo,!0),k=n.scales={},Y=n.bands=e.bands||[];Y.forEach(t=>{t.fill=X(t.fill||
null),t.dir=ne(t.dir,-1)});let P=s==2?y[1].facets[0].scale:y[0].scale,j={axes:js,series:Gs},I=(e.drawOrder||["axes","series"]).map(t=>j[t]);function Q(t){let i=t.distr==3?r=>Pt(r>0?r:t.clamp(n,r,t.min,
t.max,t.key)):t.distr==4?r=>$n(r,t.asinh):t.distr==100?r=>t.fwd(r):r=>r;return r=>{let f=i(r),{_min:c,_max:h}=t,S=h-c;return(f-c)/S}}function K(t){let i=k[t];if(i==null){let r=(e.scales||Kl)[t]||Kl;if(r.
from!=null){K(r.from);let f=Me({},k[r.from],r,{key:t});f.valToPct=Q(f),k[t]=f}else{i=k[t]=Me({},t==P?Ss:Gf,r),i.key=t;let f=i.time,c=i.range,h=Ot(c);if((t!=P||s==2&&!f)&&(h&&(c[0]==null||c[1]==null)&&
(c={min:c[0]==null?So:{mode:1,hard:c[0],soft:c[0]},max:c[1]==null?So:{mode:1,hard:c[1],soft:c[1]}},h=!1),!h&&gn(c))){let S=c;c=(v,T,x)=>T==null?Al:an(T,x,S)}i.range=X(c||(f?eu:t==P?i.distr==3?lu:i.distr==
4?nu:Es:i.distr==3?Ds:i.distr==4?Ps:tu)),i.auto=X(h?!1:i.auto),i.clamp=X(i.clamp||Wf),i._min=i._max=null,i.valToPct=Q(i)}}}K("x"),K("y"),s==1&&y.forEach(t=>{K(t.scale)}),R.forEach(t=>{K(t.scale)});for(let t in e.
scales)K(t);let b=k[P],Z=b.distr,F,B;b.ori==0?(et(g,pr),F=a,B=u):(et(g,hr),F=u,B=a);let W={};for(let t in k){let i=k[t];(i.min!=null||i.max!=null)&&(W[t]={min:i.min,max:i.max},i.min=i.max=null)}let ee=e.
tzDate||(t=>new Date(Ae(t/H))),O=e.fmtDate||wi,Ye=H==1?hf(ee):gf(ee),we=Do(ee,Eo(H==1?pf:df,O)),te=Lo(ee,Po(Sf,O)),fe=[],$=n.legend=Me({},yf,e.legend),V=n.cursor=Me({},Af,{drag:{y:s==2}},e.cursor),be=$.
show,He=V.show,Se=$.markers;$.idxs=fe,Se.width=X(Se.width),Se.dash=X(Se.dash),Se.stroke=X(Se.stroke),Se.fill=X(Se.fill);let se,at,Ze,ve=[],_t=[],At,nt=!1,Ct={};if($.live){let t=y[1]?y[1].values:null;nt=
t!=null,At=nt?t(n,1,0):{_:0};for(let i in At)Ct[i]=ai}if(be)if(se=gt("table",kr,g),Ze=gt("tbody",null,se),$.mount(n,se),nt){at=gt("thead",null,se,Ze);let t=gt("tr",null,at);gt("th",null,t);for(var il in At)
gt("th",io,t).textContent=il}else et(se,br),$.live&&et(se,Mr);let ol={show:!0},Rl={show:!1};function Zl(t,i){if(i==0&&(nt||!$.live||s==2))return Al;let r=[],f=gt("tr",xr,Ze,Ze.childNodes[i]);et(f,t.class),
t.show||et(f,el);let c=gt("th",null,f);if(Se.show){let v=ut(Ar,c);if(i>0){let T=Se.width(n,i);T&&(v.style.border=T+"px "+Se.dash(n,i)+" "+Se.stroke(n,i)),v.style.background=Se.fill(n,i)}}let h=ut(io,c);
t.label instanceof HTMLElement?h.appendChild(t.label):h.textContent=t.label,i>0&&(Se.show||(h.style.color=t.width>0?Se.stroke(n,i):Se.fill(n,i)),We("click",c,v=>{if(V._lock)return;Yt(v);let T=y.indexOf(
t);if((v.ctrlKey||v.metaKey)!=$.isolate){let x=y.some((E,C)=>C>0&&C!=T&&E.show);y.forEach((E,C)=>{C>0&&Tt(C,x?C==T?ol:Rl:ol,!0,ke.setSeries)})}else Tt(T,{show:!t.show},!0,ke.setSeries)},!1),ul&&We(fo,
c,v=>{V._lock||(Yt(v),Tt(y.indexOf(t),yl,!0,ke.setSeries))},!1));for(var S in At){let v=gt("td",Er,f);v.textContent="--",r.push(v)}return[f,r]}let Wt=new Map;function We(t,i,r,f=!0){let c=Wt.get(i)||{},
h=V.bind[t](n,i,r,f);h&&(tl(t,i,c[t]=h),Wt.set(i,c))}function sl(t,i,r){let f=Wt.get(i)||{};for(let c in f)(t==null||c==t)&&(ni(c,i,f[c]),delete f[c]);t==null&&Wt.delete(i)}let Et=0,Gt=0,q=0,L=0,pe=0,
xe=0,rl=pe,It=xe,vt=q,Bt=L,$e=0,it=0,je=0,pt=0;n.bbox={};let yn=!1,$l=!1,fl=!1,Ut=!1,Jl=!1,ot=!1;function Tn(t,i,r){(r||t!=n.width||i!=n.height)&&Mi(t,i),ml(!1),fl=!0,$l=!0,dl()}function Mi(t,i){n.width=
Et=q=t,n.height=Gt=L=i,pe=xe=0,Fs(),Vs();let r=n.bbox;$e=r.left=Qt(pe*oe,.5),it=r.top=Qt(xe*oe,.5),je=r.width=Qt(q*oe,.5),pt=r.height=Qt(L*oe,.5)}let Ls=3;function Cs(){let t=!1,i=0;for(;!t;){i++;let r=Us(
i),f=Ys(i);t=i==Ls||r&&f,t||(Mi(n.width,n.height),$l=!0)}}function Rs({width:t,height:i}){Tn(t,i)}n.setSize=Rs;function Fs(){let t=!1,i=!1,r=!1,f=!1;R.forEach((c,h)=>{if(c.show&&c._show){let{side:S,_size:v}=c,
T=S%2,x=c.label!=null?c.labelSize:0,E=v+x;E>0&&(T?(q-=E,S==3?(pe+=E,f=!0):r=!0):(L-=E,S==0?(xe+=E,t=!0):i=!0))}}),jt[0]=t,jt[1]=r,jt[2]=i,jt[3]=f,q-=Rt[1]+Rt[3],pe+=Rt[3],L-=Rt[2]+Rt[0],xe+=Rt[0]}function Vs(){
let t=pe+q,i=xe+L,r=pe,f=xe;function c(h,S){switch(h){case 1:return t+=S,t-S;case 2:return i+=S,i-S;case 3:return r-=S,r+S;case 0:return f-=S,f+S}}R.forEach((h,S)=>{if(h.show&&h._show){let v=h.side;h.
_pos=c(v,h._size),h.label!=null&&(h._lpos=c(v,h.labelSize))}})}if(V.dataIdx==null){let t=V.hover,i=t.skip=new Set(t.skip??[]);i.add(void 0);let r=t.prox=X(t.prox),f=t.bias??=0;V.dataIdx=(c,h,S,v)=>{if(h==
0)return S;let T=S,x=r(c,h,S,v)??ce,E=x>=0&&x<ce,C=b.ori==0?q:L,U=V.left,ie=l[0],le=l[h];if(i.has(le[S])){T=null;let J=null,G=null,z;if(f==0||f==-1)for(z=S;J==null&&z-- >0;)i.has(le[z])||(J=z);if(f==0||
f==1)for(z=S;G==null&&z++<le.length;)i.has(le[z])||(G=z);if(J!=null||G!=null)if(E){let de=J==null?-1/0:F(ie[J],b,C,0),ye=G==null?1/0:F(ie[G],b,C,0),Fe=U-de,ue=ye-U;Fe<=ue?Fe<=x&&(T=J):ue<=x&&(T=G)}else
T=G==null?J:J==null?G:S-J<=G-S?J:G}else E&&Ee(U-F(ie[S],b,C,0))>x&&(T=null);return T}}let Yt=t=>{V.event=t};V.idxs=fe,V._lock=!1;let Ne=V.points;Ne.show=X(Ne.show),Ne.size=X(Ne.size),Ne.stroke=X(Ne.stroke),
Ne.width=X(Ne.width),Ne.fill=X(Ne.fill);let yt=n.focus=Me({},e.focus||{alpha:.3},V.focus),ul=yt.prox>=0,cl=ul&&Ne.one,st=[],al=[],pl=[];function bi(t,i){let r=Ne.show(n,i);if(r instanceof HTMLElement)
return et(r,Tr),et(r,t.class),xt(r,-10,-10,q,L),M.insertBefore(r,st[i]),r}function xi(t,i){if(s==1||i>0){let r=s==1&&k[t.scale].time,f=t.value;t.value=r?Mo(f)?Lo(ee,Po(f,O)):f||te:f||Nf,t.label=t.label||
(r?Df:Ef)}if(cl||i>0){t.width=t.width==null?1:t.width,t.paths=t.paths||Jf||Wr,t.fillTo=X(t.fillTo||If),t.pxAlign=+ne(t.pxAlign,D),t.pxRound=Wo(t.pxAlign),t.stroke=X(t.stroke||null),t.fill=X(t.fill||null),
t._stroke=t._fill=t._paths=t._focus=null;let r=Of(Ue(1,t.width),1),f=t.points=Me({},{size:r,width:Ue(1,r*.2),stroke:t.stroke,space:r*2,paths:Qf,_stroke:null,_fill:null},t.points);f.show=X(f.show),f.filter=
X(f.filter),f.fill=X(f.fill),f.stroke=X(f.stroke),f.paths=X(f.paths),f.pxAlign=t.pxAlign}if(be){let r=Zl(t,i);ve.splice(i,0,r[0]),_t.splice(i,0,r[1]),$.values.push(null)}if(He){fe.splice(i,0,null);let r=null;
cl?i==0&&(r=bi(t,i)):i>0&&(r=bi(t,i)),st.splice(i,0,r),al.splice(i,0,0),pl.splice(i,0,0)}Re("addSeries",i)}function zs(t,i){i=i??y.length,t=s==1?ui(t,i,Ro,Oo):ui(t,i,{},No),y.splice(i,0,t),xi(y[i],i)}
n.addSeries=zs;function Ns(t){if(y.splice(t,1),be){$.values.splice(t,1),_t.splice(t,1);let i=ve.splice(t,1)[0];sl(null,i.firstChild),i.remove()}He&&(fe.splice(t,1),st.splice(t,1)[0].remove(),al.splice(
t,1),pl.splice(t,1)),Re("delSeries",t)}n.delSeries=Ns;let jt=[!1,!1,!1,!1];function Os(t,i){if(t._show=t.show,t.show){let r=t.side%2,f=k[t.scale];f==null&&(t.scale=r?y[1].scale:P,f=k[t.scale]);let c=f.
time;t.size=X(t.size),t.space=X(t.space),t.rotate=X(t.rotate),Ot(t.incrs)&&t.incrs.forEach(S=>{!Ht.has(S)&&Ht.set(S,Xo(S))}),t.incrs=X(t.incrs||(f.distr==2?uf:c?H==1?af:mf:Xt)),t.splits=X(t.splits||(c&&
f.distr==1?Ye:f.distr==3?oi:f.distr==4?Cf:Lf)),t.stroke=X(t.stroke),t.grid.stroke=X(t.grid.stroke),t.ticks.stroke=X(t.ticks.stroke),t.border.stroke=X(t.border.stroke);let h=t.values;t.values=Ot(h)&&!Ot(
h[0])?X(h):c?Ot(h)?Do(ee,Eo(h,O)):Mo(h)?wf(ee,h):h||we:h||Pf,t.filter=X(t.filter||(f.distr>=3&&f.log==10?Vf:f.distr==3&&f.log==2?zf:Jo)),t.font=Uo(t.font),t.labelFont=Uo(t.labelFont),t._size=t.size(n,
null,i,0),t._space=t._rotate=t._incrs=t._found=t._splits=t._values=null,t._size>0&&(jt[i]=!0,t._el=ut(Sr,w))}}function Fl(t,i,r,f){let[c,h,S,v]=r,T=i%2,x=0;return T==0&&(v||h)&&(x=i==0&&!c||i==2&&!S?Ae(
Co.size/3):0),T==1&&(c||S)&&(x=i==1&&!h||i==3&&!v?Ae(Vo.size/2):0),x}let Ai=n.padding=(e.padding||[Fl,Fl,Fl,Fl]).map(t=>X(ne(t,Fl))),Rt=n._padding=Ai.map((t,i)=>t(n,i,jt,0)),Ve,De=null,Pe=null,Ql=s==1?
y[0].idxs:null,ht=null,Vl=!1;function Ei(t,i){if(l=t??[],n.data=n._data=l,s==2){Ve=0;for(let r=1;r<y.length;r++)Ve+=l[r][0].length}else{l.length==0&&(n.data=n._data=l=[[]]),ht=l[0],Ve=ht.length;let r=l;
if(Z==2){r=l.slice();let f=r[0]=Array(Ve);for(let c=0;c<Ve;c++)f[c]=c}n._data=l=r}if(ml(!0),Re("setData"),Z==2&&(fl=!0),i!==!1){let r=b;r.auto(n,Vl)?kn():Vt(P,r.min,r.max),Ut=Ut||V.left>=0,ot=!0,dl()}}
n.setData=Ei;function kn(){Vl=!0;let t,i;s==1&&(Ve>0?(De=Ql[0]=0,Pe=Ql[1]=Ve-1,t=l[0][De],i=l[0][Pe],Z==2?(t=De,i=Pe):t==i&&(Z==3?[t,i]=mn(t,t,b.log,!1):Z==4?[t,i]=hi(t,t,b.log,!1):b.time?i=t+Ae(86400/
H):[t,i]=an(t,i,mi,!0))):(De=Ql[0]=t=null,Pe=Ql[1]=i=null)),Vt(P,t,i)}let Xl,hl,Mn,bn,xn,An,En,Dn,Pn,Ke;function Di(t,i,r,f,c,h){t??=so,r??=gi,f??="butt",c??=so,h??="round",t!=Xl&&(p.strokeStyle=Xl=t),
c!=hl&&(p.fillStyle=hl=c),i!=Mn&&(p.lineWidth=Mn=i),h!=xn&&(p.lineJoin=xn=h),f!=An&&(p.lineCap=An=f),r!=bn&&p.setLineDash(bn=r)}function Pi(t,i,r,f){i!=hl&&(p.fillStyle=hl=i),t!=En&&(p.font=En=t),r!=Dn&&
(p.textAlign=Dn=r),f!=Pn&&(p.textBaseline=Pn=f)}function Ln(t,i,r,f,c=0){if(f.length>0&&t.auto(n,Vl)&&(i==null||i.min==null)){let h=ne(De,0),S=ne(Pe,f.length-1),v=r.min==null?Fr(f,h,S,c,t.distr==3):[r.
min,r.max];t.min=St(t.min,r.min=v[0]),t.max=Ue(t.max,r.max=v[1])}}let Li={min:null,max:null};function Hs(){for(let f in k){let c=k[f];W[f]==null&&(c.min==null||W[P]!=null&&c.auto(n,Vl))&&(W[f]=Li)}for(let f in k){
let c=k[f];W[f]==null&&c.from!=null&&W[c.from]!=null&&(W[f]=Li)}W[P]!=null&&ml(!0);let t={};for(let f in W){let c=W[f];if(c!=null){let h=t[f]=El(k[f],Br);if(c.min!=null)Me(h,c);else if(f!=P||s==2)if(Ve==
0&&h.from==null){let S=h.range(n,null,null,f);h.min=S[0],h.max=S[1]}else h.min=ce,h.max=-ce}}if(Ve>0){y.forEach((f,c)=>{if(s==1){let h=f.scale,S=W[h];if(S==null)return;let v=t[h];if(c==0){let T=v.range(
n,v.min,v.max,h);v.min=T[0],v.max=T[1],De=wt(v.min,l[0]),Pe=wt(v.max,l[0]),Pe-De>1&&(l[0][De]<v.min&&De++,l[0][Pe]>v.max&&Pe--),f.min=ht[De],f.max=ht[Pe]}else f.show&&f.auto&&Ln(v,S,f,l[c],f.sorted);f.
idxs[0]=De,f.idxs[1]=Pe}else if(c>0&&f.show&&f.auto){let[h,S]=f.facets,v=h.scale,T=S.scale,[x,E]=l[c],C=t[v],U=t[T];C!=null&&Ln(C,W[v],h,x,h.sorted),U!=null&&Ln(U,W[T],S,E,S.sorted),f.min=S.min,f.max=
S.max}});for(let f in t){let c=t[f],h=W[f];if(c.from==null&&(h==null||h.min==null)){let S=c.range(n,c.min==ce?null:c.min,c.max==-ce?null:c.max,f);c.min=S[0],c.max=S[1]}}}for(let f in t){let c=t[f];if(c.
from!=null){let h=t[c.from];if(h.min==null)c.min=c.max=null;else{let S=c.range(n,h.min,h.max,f);c.min=S[0],c.max=S[1]}}}let i={},r=!1;for(let f in t){let c=t[f],h=k[f];if(h.min!=c.min||h.max!=c.max){h.
min=c.min,h.max=c.max;let S=h.distr;h._min=S==3?Pt(h.min):S==4?$n(h.min,h.asinh):S==100?h.fwd(h.min):h.min,h._max=S==3?Pt(h.max):S==4?$n(h.max,h.asinh):S==100?h.fwd(h.max):h.max,i[f]=r=!0}}if(r){y.forEach(
(f,c)=>{s==2?c>0&&i.y&&(f._paths=null):i[f.scale]&&(f._paths=null)});for(let f in i)fl=!0,Re("setScale",f);He&&V.left>=0&&(Ut=ot=!0)}for(let f in W)W[f]=null}function Ws(t){let i=ii(De-1,0,Ve-1),r=ii(
Pe+1,0,Ve-1);for(;t[i]==null&&i>0;)i--;for(;t[r]==null&&r<Ve-1;)r++;return[i,r]}function Gs(){if(Ve>0){let t=y.some(i=>i._focus)&&Ke!=yt.alpha;t&&(p.globalAlpha=Ke=yt.alpha),y.forEach((i,r)=>{if(r>0&&
i.show&&(Ci(r,!1),Ci(r,!0),i._paths==null)){let f=Ke;Ke!=i.alpha&&(p.globalAlpha=Ke=i.alpha);let c=s==2?[0,l[r][0].length-1]:Ws(l[r]);i._paths=i.paths(n,r,c[0],c[1]),Ke!=f&&(p.globalAlpha=Ke=f)}}),y.forEach(
(i,r)=>{if(r>0&&i.show){let f=Ke;Ke!=i.alpha&&(p.globalAlpha=Ke=i.alpha),i._paths!=null&&Ri(r,!1);{let c=i._paths!=null?i._paths.gaps:null,h=i.points.show(n,r,De,Pe,c),S=i.points.filter(n,r,h,c);(h||S)&&
(i.points._paths=i.points.paths(n,r,De,Pe,S),Ri(r,!0))}Ke!=f&&(p.globalAlpha=Ke=f),Re("drawSeries",r)}}),t&&(p.globalAlpha=Ke=1)}}function Ci(t,i){let r=i?y[t].points:y[t];r._stroke=r.stroke(n,t),r._fill=
r.fill(n,t)}function Ri(t,i){let r=i?y[t].points:y[t],{stroke:f,fill:c,clip:h,flags:S,_stroke:v=r._stroke,_fill:T=r._fill,_width:x=r.width}=r._paths;x=ae(x*oe,3);let E=null,C=x%2/2;i&&T==null&&(T=x>0?
"#fff":v);let U=r.pxAlign==1&&C>0;if(U&&p.translate(C,C),!i){let ie=$e-x/2,le=it-x/2,J=je+x,G=pt+x;E=new Path2D,E.rect(ie,le,J,G)}i?Cn(v,x,r.dash,r.cap,T,f,c,S,h):Is(t,v,x,r.dash,r.cap,T,f,c,S,E,h),U&&
p.translate(-C,-C)}function Is(t,i,r,f,c,h,S,v,T,x,E){let C=!1;T!=0&&Y.forEach((U,ie)=>{if(U.series[0]==t){let le=y[U.series[1]],J=l[U.series[1]],G=(le._paths||Kl).band;Ot(G)&&(G=U.dir==1?G[0]:G[1]);let z,
de=null;le.show&&G&&zr(J,De,Pe)?(de=U.fill(n,ie)||h,z=le._paths.clip):G=null,Cn(i,r,f,c,de,S,v,T,x,E,z,G),C=!0}}),C||Cn(i,r,f,c,h,S,v,T,x,E)}let Fi=Dl|ri;function Cn(t,i,r,f,c,h,S,v,T,x,E,C){Di(t,i,r,
f,c),(T||x||C)&&(p.save(),T&&p.clip(T),x&&p.clip(x)),C?(v&Fi)==Fi?(p.clip(C),E&&p.clip(E),tn(c,S),en(t,h,i)):v&ri?(tn(c,S),p.clip(C),en(t,h,i)):v&Dl&&(p.save(),p.clip(C),E&&p.clip(E),tn(c,S),p.restore(),
en(t,h,i)):(tn(c,S),en(t,h,i)),(T||x||C)&&p.restore()}function en(t,i,r){r>0&&(i instanceof Map?i.forEach((f,c)=>{p.strokeStyle=Xl=c,p.stroke(f)}):i!=null&&t&&p.stroke(i))}function tn(t,i){i instanceof
Map?i.forEach((r,f)=>{p.fillStyle=hl=f,p.fill(r)}):i!=null&&t&&p.fill(i)}function Bs(t,i,r,f){let c=R[t],h;if(f<=0)h=[0,0];else{let S=c._space=c.space(n,t,i,r,f),v=c._incrs=c.incrs(n,t,i,r,f,S);h=iu(i,
r,v,f,S)}return c._found=h}function Rn(t,i,r,f,c,h,S,v,T,x){let E=S%2/2;D==1&&p.translate(E,E),Di(v,S,T,x,v),p.beginPath();let C,U,ie,le,J=c+(f==0||f==3?-h:h);r==0?(U=c,le=J):(C=c,ie=J);for(let G=0;G<
t.length;G++)i[G]!=null&&(r==0?C=ie=t[G]:U=le=t[G],p.moveTo(C,U),p.lineTo(ie,le));p.stroke(),D==1&&p.translate(-E,-E)}function Us(t){let i=!0;return R.forEach((r,f)=>{if(!r.show)return;let c=k[r.scale];
if(c.min==null){r._show&&(i=!1,r._show=!1,ml(!1));return}else r._show||(i=!1,r._show=!0,ml(!1));let h=r.side,S=h%2,{min:v,max:T}=c,[x,E]=Bs(f,v,T,S==0?q:L);if(E==0)return;let C=c.distr==2,U=r._splits=
r.splits(n,f,v,T,x,E,C),ie=c.distr==2?U.map(z=>ht[z]):U,le=c.distr==2?ht[U[1]]-ht[U[0]]:x,J=r._values=r.values(n,r.filter(n,ie,f,E,le),f,E,le);r._rotate=h==2?r.rotate(n,J,f,E):0;let G=r._size;r._size=
ct(r.size(n,J,f,t)),G!=null&&r._size!=G&&(i=!1)}),i}function Ys(t){let i=!0;return Ai.forEach((r,f)=>{let c=r(n,f,jt,t);c!=Rt[f]&&(i=!1),Rt[f]=c}),i}function js(){for(let t=0;t<R.length;t++){let i=R[t];
if(!i.show||!i._show)continue;let r=i.side,f=r%2,c,h,S=i.stroke(n,t),v=r==0||r==3?-1:1,[T,x]=i._found;if(i.label!=null){let Ie=i.labelGap*v,Xe=Ae((i._lpos+Ie)*oe);Pi(i.labelFont[0],S,"center",r==2?"to\
p":oo),p.save(),f==1?(c=h=0,p.translate(Xe,Ae(it+pt/2)),p.rotate((r==3?-un:un)/2)):(c=Ae($e+je/2),h=Xe);let Zt=Zo(i.label)?i.label(n,t,T,x):i.label;p.fillText(Zt,c,h),p.restore()}if(x==0)continue;let E=k[i.
scale],C=f==0?je:pt,U=f==0?$e:it,ie=i._splits,le=E.distr==2?ie.map(Ie=>ht[Ie]):ie,J=E.distr==2?ht[ie[1]]-ht[ie[0]]:T,G=i.ticks,z=i.border,de=G.show?G.size:0,ye=Ae(de*oe),Fe=Ae((i.alignTo==2?i._size-de-
i.gap:i.gap)*oe),ue=i._rotate*-un/180,Te=N(i._pos*oe),Je=(ye+Fe)*v,Ge=Te+Je;h=f==0?Ge:0,c=f==1?Ge:0;let rt=i.font[0],mt=i.align==1?kl:i.align==2?Kn:ue>0?kl:ue<0?Kn:f==0?"center":r==3?Kn:kl,Mt=ue||f==1?
"middle":r==2?"top":oo;Pi(rt,S,mt,Mt);let Qe=i.font[1]*i.lineGap,ft=ie.map(Ie=>N(m(Ie,E,C,U))),dt=i._values;for(let Ie=0;Ie<dt.length;Ie++){let Xe=dt[Ie];if(Xe!=null){f==0?c=ft[Ie]:h=ft[Ie],Xe=""+Xe;let Zt=Xe.
indexOf(`
`)==-1?[Xe]:Xe.split(/\n/gm);for(let Be=0;Be<Zt.length;Be++){let Xi=Zt[Be];ue?(p.save(),p.translate(c,h+Be*Qe),p.rotate(ue),p.fillText(Xi,0,0),p.restore()):p.fillText(Xi,c,h+Be*Qe)}}}G.show&&Rn(ft,G.filter(
n,le,t,x,J),f,r,Te,ye,ae(G.width*oe,3),G.stroke(n,t),G.dash,G.cap);let bt=i.grid;bt.show&&Rn(ft,bt.filter(n,le,t,x,J),f,f==0?2:1,f==0?it:$e,f==0?pt:je,ae(bt.width*oe,3),bt.stroke(n,t),bt.dash,bt.cap),
z.show&&Rn([Te],[1],f==0?1:0,f==0?1:2,f==1?it:$e,f==1?pt:je,ae(z.width*oe,3),z.stroke(n,t),z.dash,z.cap)}Re("drawAxes")}function ml(t){y.forEach((i,r)=>{r>0&&(i._paths=null,t&&(s==1?(i.min=null,i.max=
null):i.facets.forEach(f=>{f.min=null,f.max=null})))})}let ln=!1,Fn=!1,zl=[];function Ks(){Fn=!1;for(let t=0;t<zl.length;t++)Re(...zl[t]);zl.length=0}function dl(){ln||($r(Vi),ln=!0)}function qs(t,i=!1){
ln=!0,Fn=i,t(n),Vi(),i&&zl.length>0&&queueMicrotask(Ks)}n.batch=qs;function Vi(){if(yn&&(Hs(),yn=!1),fl&&(Cs(),fl=!1),$l){if(ge(A,kl,pe),ge(A,"top",xe),ge(A,Bl,q),ge(A,Ul,L),ge(M,kl,pe),ge(M,"top",xe),
ge(M,Bl,q),ge(M,Ul,L),ge(w,Bl,Et),ge(w,Ul,Gt),_.width=Ae(Et*oe),_.height=Ae(Gt*oe),R.forEach(({_el:t,_show:i,_size:r,_pos:f,side:c})=>{if(t!=null)if(i){let h=c===3||c===0?r:0,S=c%2==1;ge(t,S?"left":"t\
op",f-h),ge(t,S?"width":"height",r),ge(t,S?"top":"left",S?xe:pe),ge(t,S?"height":"width",S?L:q),li(t,el)}else et(t,el)}),Xl=hl=Mn=xn=An=En=Dn=Pn=bn=null,Ke=1,Hl(!0),pe!=rl||xe!=It||q!=vt||L!=Bt){ml(!1);
let t=q/vt,i=L/Bt;if(He&&!Ut&&V.left>=0){V.left*=t,V.top*=i,gl&&xt(gl,Ae(V.left),0,q,L),wl&&xt(wl,0,Ae(V.top),q,L);for(let r=0;r<st.length;r++){let f=st[r];f!=null&&(al[r]*=t,pl[r]*=i,xt(f,ct(al[r]),ct(
pl[r]),q,L))}}if(me.show&&!Jl&&me.left>=0&&me.width>0){me.left*=t,me.width*=t,me.top*=i,me.height*=i;for(let r in Wn)ge(vl,r,me[r])}rl=pe,It=xe,vt=q,Bt=L}Re("setSize"),$l=!1}Et>0&&Gt>0&&(p.clearRect(0,
0,_.width,_.height),Re("drawClear"),I.forEach(t=>t()),Re("draw")),me.show&&Jl&&(nn(me),Jl=!1),He&&Ut&&(qt(null,!0,!1),Ut=!1),$.show&&$.live&&ot&&(On(),ot=!1),d||(d=!0,n.status=1,Re("ready")),Vl=!1,ln=
!1}n.redraw=(t,i)=>{fl=i||!1,t!==!1?Vt(P,b.min,b.max):dl()};function Vn(t,i){let r=k[t];if(r.from==null){if(Ve==0){let f=r.range(n,i.min,i.max,t);i.min=f[0],i.max=f[1]}if(i.min>i.max){let f=i.min;i.min=
i.max,i.max=f}if(Ve>1&&i.min!=null&&i.max!=null&&i.max-i.min<1e-16)return;t==P&&r.distr==2&&Ve>0&&(i.min=wt(i.min,l[0]),i.max=wt(i.max,l[0]),i.min==i.max&&i.max++),W[t]=i,yn=!0,dl()}}n.setScale=Vn;let zn,
Nn,gl,wl,zi,Ni,Sl,_l,Oi,Hi,he,_e,Ft=!1,ze=V.drag,Le=ze.x,Ce=ze.y;He&&(V.x&&(zn=ut(vr,M)),V.y&&(Nn=ut(yr,M)),b.ori==0?(gl=zn,wl=Nn):(gl=Nn,wl=zn),he=V.left,_e=V.top);let me=n.select=Me({show:!0,over:!0,
left:0,width:0,top:0,height:0},e.select),vl=me.show?ut(_r,me.over?M:A):null;function nn(t,i){if(me.show){for(let r in t)me[r]=t[r],r in Wn&&ge(vl,r,t[r]);i!==!1&&Re("setSelect")}}n.setSelect=nn;function Zs(t){
if(y[t].show)be&&li(ve[t],el);else if(be&&et(ve[t],el),He){let r=cl?st[0]:st[t];r!=null&&xt(r,-10,-10,q,L)}}function Vt(t,i,r){Vn(t,{min:i,max:r})}function Tt(t,i,r,f){i.focus!=null&&er(t),i.show!=null&&
y.forEach((c,h)=>{h>0&&(t==h||t==null)&&(c.show=i.show,Zs(h),s==2?(Vt(c.facets[0].scale,null,null),Vt(c.facets[1].scale,null,null)):Vt(c.scale,null,null),dl())}),r!==!1&&Re("setSeries",t,i),f&&Wl("set\
Series",n,t,i)}n.setSeries=Tt;function $s(t,i){Me(Y[t],i)}function Js(t,i){t.fill=X(t.fill||null),t.dir=ne(t.dir,-1),i=i??Y.length,Y.splice(i,0,t)}function Qs(t){t==null?Y.length=0:Y.splice(t,1)}n.addBand=
Js,n.setBand=$s,n.delBand=Qs;function Xs(t,i){y[t].alpha=i,He&&st[t]!=null&&(st[t].style.opacity=i),be&&ve[t]&&(ve[t].style.opacity=i)}let Dt,zt,Kt,yl={focus:!0};function er(t){if(t!=Kt){let i=t==null,
r=yt.alpha!=1;y.forEach((f,c)=>{if(s==1||c>0){let h=i||c==0||c==t;f._focus=i?null:h,r&&Xs(c,h?1:yt.alpha)}}),Kt=t,r&&dl()}}be&&ul&&We(uo,se,t=>{V._lock||(Yt(t),Kt!=null&&Tt(null,yl,!0,ke.setSeries))});
function kt(t,i,r){let f=k[i];r&&(t=t/oe-(f.ori==1?xe:pe));let c=q;f.ori==1&&(c=L,t=c-t),f.dir==-1&&(t=c-t);let h=f._min,S=f._max,v=t/c,T=h+(S-h)*v,x=f.distr;return x==3?xl(10,T):x==4?Or(T,f.asinh):x==
100?f.bwd(T):T}function tr(t,i){let r=kt(t,P,i);return wt(r,l[0],De,Pe)}n.valToIdx=t=>wt(t,l[0]),n.posToIdx=tr,n.posToVal=kt,n.valToPos=(t,i,r)=>k[i].ori==0?a(t,k[i],r?je:q,r?$e:0):u(t,k[i],r?pt:L,r?it:
0),n.setCursor=(t,i,r)=>{he=t.left,_e=t.top,qt(null,i,r)};function Wi(t,i){ge(vl,kl,me.left=t),ge(vl,Bl,me.width=i)}function Gi(t,i){ge(vl,"top",me.top=t),ge(vl,Ul,me.height=i)}let Nl=b.ori==0?Wi:Gi,Ol=b.
ori==1?Wi:Gi;function lr(){if(be&&$.live)for(let t=s==2?1:0;t<y.length;t++){if(t==0&&nt)continue;let i=$.values[t],r=0;for(let f in i)_t[t][r++].firstChild.nodeValue=i[f]}}function On(t,i){if(t!=null&&
(t.idxs?t.idxs.forEach((r,f)=>{fe[f]=r}):Ir(t.idx)||fe.fill(t.idx),$.idx=fe[0]),be&&$.live){for(let r=0;r<y.length;r++)(r>0||s==1&&!nt)&&nr(r,fe[r]);lr()}ot=!1,i!==!1&&Re("setLegend")}n.setLegend=On;function nr(t,i){
let r=y[t],f=t==0&&Z==2?ht:l[t],c;nt?c=r.values(n,t,i)??Ct:(c=r.value(n,i==null?null:f[i],t,i),c=c==null?Ct:{_:c}),$.values[t]=c}function qt(t,i,r){Oi=he,Hi=_e,[he,_e]=V.move(n,he,_e),V.left=he,V.top=
_e,He&&(gl&&xt(gl,Ae(he),0,q,L),wl&&xt(wl,0,Ae(_e),q,L));let f,c=De>Pe;Dt=ce,zt=null;let h=b.ori==0?q:L,S=b.ori==1?q:L;if(he<0||Ve==0||c){f=V.idx=null;for(let v=0;v<y.length;v++){let T=st[v];T!=null&&
xt(T,-10,-10,q,L)}ul&&Tt(null,yl,!0,t==null&&ke.setSeries),$.live&&(fe.fill(f),ot=!0)}else{let v,T,x;s==1&&(v=b.ori==0?he:_e,T=kt(v,P),f=V.idx=wt(T,l[0],De,Pe),x=F(l[0][f],b,h,0));let E=-10,C=-10,U=0,
ie=0,le=!0,J="",G="";for(let z=s==2?1:0;z<y.length;z++){let de=y[z],ye=fe[z],Fe=ye==null?null:s==1?l[z][ye]:l[z][1][ye],ue=V.dataIdx(n,z,f,T),Te=ue==null?null:s==1?l[z][ue]:l[z][1][ue];if(ot=ot||Te!=Fe||
ue!=ye,fe[z]=ue,z>0&&de.show){let Je=ue==null?-10:ue==f?x:F(s==1?l[0][ue]:l[z][0][ue],b,h,0),Ge=Te==null?-10:B(Te,s==1?k[de.scale]:k[de.facets[1].scale],S,0);if(ul&&Te!=null){let rt=b.ori==1?he:_e,mt=Ee(
yt.dist(n,z,ue,Ge,rt));if(mt<Dt){let Mt=yt.bias;if(Mt!=0){let Qe=kt(rt,de.scale),ft=Te>=0?1:-1,dt=Qe>=0?1:-1;dt==ft&&(dt==1?Mt==1?Te>=Qe:Te<=Qe:Mt==1?Te<=Qe:Te>=Qe)&&(Dt=mt,zt=z)}else Dt=mt,zt=z}}if(ot||
cl){let rt,mt;b.ori==0?(rt=Je,mt=Ge):(rt=Ge,mt=Je);let Mt,Qe,ft,dt,bt,Ie,Xe=!0,Zt=Ne.bbox;if(Zt!=null){Xe=!1;let Be=Zt(n,z);ft=Be.left,dt=Be.top,Mt=Be.width,Qe=Be.height}else ft=rt,dt=mt,Mt=Qe=Ne.size(
n,z);if(Ie=Ne.fill(n,z),bt=Ne.stroke(n,z),cl)z==zt&&Dt<=yt.prox&&(E=ft,C=dt,U=Mt,ie=Qe,le=Xe,J=Ie,G=bt);else{let Be=st[z];Be!=null&&(al[z]=ft,pl[z]=dt,wo(Be,Mt,Qe,Xe),mo(Be,Ie,bt),xt(Be,ct(ft),ct(dt),
q,L))}}}}if(cl){let z=yt.prox,de=Kt==null?Dt<=z:Dt>z||zt!=Kt;if(ot||de){let ye=st[0];ye!=null&&(al[0]=E,pl[0]=C,wo(ye,U,ie,le),mo(ye,J,G),xt(ye,ct(E),ct(C),q,L))}}}if(me.show&&Ft)if(t!=null){let[v,T]=ke.
scales,[x,E]=ke.match,[C,U]=t.cursor.sync.scales,ie=t.cursor.drag;if(Le=ie._x,Ce=ie._y,Le||Ce){let{left:le,top:J,width:G,height:z}=t.select,de=t.scales[C].ori,ye=t.posToVal,Fe,ue,Te,Je,Ge,rt=v!=null&&
x(v,C),mt=T!=null&&E(T,U);rt&&Le?(de==0?(Fe=le,ue=G):(Fe=J,ue=z),Te=k[v],Je=F(ye(Fe,C),Te,h,0),Ge=F(ye(Fe+ue,C),Te,h,0),Nl(St(Je,Ge),Ee(Ge-Je))):Nl(0,h),mt&&Ce?(de==1?(Fe=le,ue=G):(Fe=J,ue=z),Te=k[T],
Je=B(ye(Fe,U),Te,S,0),Ge=B(ye(Fe+ue,U),Te,S,0),Ol(St(Je,Ge),Ee(Ge-Je))):Ol(0,S)}else Gn()}else{let v=Ee(Oi-zi),T=Ee(Hi-Ni);if(b.ori==1){let U=v;v=T,T=U}Le=ze.x&&v>=ze.dist,Ce=ze.y&&T>=ze.dist;let x=ze.
uni;x!=null?Le&&Ce&&(Le=v>=x,Ce=T>=x,!Le&&!Ce&&(T>v?Ce=!0:Le=!0)):ze.x&&ze.y&&(Le||Ce)&&(Le=Ce=!0);let E,C;Le&&(b.ori==0?(E=Sl,C=he):(E=_l,C=_e),Nl(St(E,C),Ee(C-E)),Ce||Ol(0,S)),Ce&&(b.ori==1?(E=Sl,C=
he):(E=_l,C=_e),Ol(St(E,C),Ee(C-E)),Le||Nl(0,h)),!Le&&!Ce&&(Nl(0,0),Ol(0,0))}if(ze._x=Le,ze._y=Ce,t==null){if(r){if(Qi!=null){let[v,T]=ke.scales;ke.values[0]=v!=null?kt(b.ori==0?he:_e,v):null,ke.values[1]=
T!=null?kt(b.ori==1?he:_e,T):null}Wl(qn,n,he,_e,q,L,f)}if(ul){let v=r&&ke.setSeries,T=yt.prox;Kt==null?Dt<=T&&Tt(zt,yl,!0,v):Dt>T?Tt(null,yl,!0,v):zt!=Kt&&Tt(zt,yl,!0,v)}}ot&&($.idx=f,On()),i!==!1&&Re(
"setCursor")}let Nt=null;Object.defineProperty(n,"rect",{get(){return Nt==null&&Hl(!1),Nt}});function Hl(t=!1){t?Nt=null:(Nt=M.getBoundingClientRect(),Re("syncRect",Nt))}function Ii(t,i,r,f,c,h,S){V._lock||
Ft&&t!=null&&t.movementX==0&&t.movementY==0||(Hn(t,i,r,f,c,h,S,!1,t!=null),t!=null?qt(null,!0,!0):qt(i,!0,!1))}function Hn(t,i,r,f,c,h,S,v,T){if(Nt==null&&Hl(!1),Yt(t),t!=null)r=t.clientX-Nt.left,f=t.
clientY-Nt.top;else{if(r<0||f<0){he=-10,_e=-10;return}let[x,E]=ke.scales,C=i.cursor.sync,[U,ie]=C.values,[le,J]=C.scales,[G,z]=ke.match,de=i.axes[0].side%2==1,ye=b.ori==0?q:L,Fe=b.ori==1?q:L,ue=de?h:c,
Te=de?c:h,Je=de?f:r,Ge=de?r:f;if(le!=null?r=G(x,le)?m(U,k[x],ye,0):-10:r=ye*(Je/ue),J!=null?f=z(E,J)?m(ie,k[E],Fe,0):-10:f=Fe*(Ge/Te),b.ori==1){let rt=r;r=f,f=rt}}T&&(i==null||i.cursor.event.type==qn)&&
((r<=1||r>=q-1)&&(r=Qt(r,q)),(f<=1||f>=L-1)&&(f=Qt(f,L))),v?(zi=r,Ni=f,[Sl,_l]=V.move(n,r,f)):(he=r,_e=f)}let Wn={width:0,height:0,left:0,top:0};function Gn(){nn(Wn,!1)}let Bi,Ui,Yi,ji;function Ki(t,i,r,f,c,h,S){
Ft=!0,Le=Ce=ze._x=ze._y=!1,Hn(t,i,r,f,c,h,S,!0,!1),t!=null&&(We(Zn,ei,qi,!1),Wl(ro,n,Sl,_l,q,L,null));let{left:v,top:T,width:x,height:E}=me;Bi=v,Ui=T,Yi=x,ji=E}function qi(t,i,r,f,c,h,S){Ft=ze._x=ze._y=
!1,Hn(t,i,r,f,c,h,S,!1,!0);let{left:v,top:T,width:x,height:E}=me,C=x>0||E>0,U=Bi!=v||Ui!=T||Yi!=x||ji!=E;if(C&&U&&nn(me),ze.setScale&&C&&U){let ie=v,le=x,J=T,G=E;if(b.ori==1&&(ie=T,le=E,J=v,G=x),Le&&Vt(
P,kt(ie,P),kt(ie+le,P)),Ce)for(let z in k){let de=k[z];z!=P&&de.from==null&&de.min!=ce&&Vt(z,kt(J+G,z),kt(J,z))}Gn()}else V.lock&&(V._lock=!V._lock,qt(i,!0,t!=null));t!=null&&(sl(Zn,ei),Wl(Zn,n,he,_e,
q,L,null))}function ir(t,i,r,f,c,h,S){if(V._lock)return;Yt(t);let v=Ft;if(Ft){let T=!0,x=!0,E=10,C,U;b.ori==0?(C=Le,U=Ce):(C=Ce,U=Le),C&&U&&(T=he<=E||he>=q-E,x=_e<=E||_e>=L-E),C&&T&&(he=he<Sl?0:q),U&&
x&&(_e=_e<_l?0:L),qt(null,!0,!0),Ft=!1}he=-10,_e=-10,fe.fill(null),qt(null,!0,!0),v&&(Ft=v)}function Zi(t,i,r,f,c,h,S){V._lock||(Yt(t),kn(),Gn(),t!=null&&Wl(co,n,he,_e,q,L,null))}function $i(){R.forEach(
ou),Tn(n.width,n.height,!0)}tl(cn,bl,$i);let Tl={};Tl.mousedown=Ki,Tl.mousemove=Ii,Tl.mouseup=qi,Tl.dblclick=Zi,Tl.setSeries=(t,i,r,f)=>{let c=ke.match[2];r=c(n,i,r),r!=-1&&Tt(r,f,!0,!1)},He&&(We(ro,M,
Ki),We(qn,M,Ii),We(fo,M,t=>{Yt(t),Hl(!1)}),We(uo,M,ir),We(co,M,Zi),fi.add(n),n.syncRect=Hl);let on=n.hooks=e.hooks||{};function Re(t,i,r){Fn?zl.push([t,i,r]):t in on&&on[t].forEach(f=>{f.call(null,n,i,
r)})}(e.plugins||[]).forEach(t=>{for(let i in t.hooks)on[i]=(on[i]||[]).concat(t.hooks[i])});let Ji=(t,i,r)=>r,ke=Me({key:null,setSeries:!1,filters:{pub:To,sub:To},scales:[P,y[1]?y[1].scale:null],match:[
ko,ko,Ji],values:[null,null]},V.sync);ke.match.length==2&&ke.match.push(Ji),V.sync=ke;let Qi=ke.key,In=_s(Qi);function Wl(t,i,r,f,c,h,S){ke.filters.pub(t,i,r,f,c,h,S)&&In.pub(t,i,r,f,c,h,S)}In.sub(n);
function or(t,i,r,f,c,h,S){ke.filters.sub(t,i,r,f,c,h,S)&&Tl[t](null,i,r,f,c,h,S)}n.pub=or;function sr(){In.unsub(n),fi.delete(n),Wt.clear(),ni(cn,bl,$i),g.remove(),se?.remove(),Re("destroy")}n.destroy=
sr;function Bn(){Re("init",e,l),Ei(l||e.data,!1),W[P]?Vn(P,W[P]):kn(),Jl=me.show&&(me.width>0||me.height>0),Ut=ot=!0,Tn(e.width,e.height)}return y.forEach(xi),R.forEach(Os),o?o instanceof HTMLElement?
(o.appendChild(g),Bn()):o(n,Bn):Bn(),n}Oe.assign=Me;Oe.fmtNum=di;Oe.rangeNum=an;Oe.rangeLog=mn;Oe.rangeAsinh=hi;Oe.orient=nl;Oe.pxRatio=oe;Oe.join=Zr;Oe.fmtDate=wi,Oe.tzDate=rf;Oe.sync=_s;{Oe.addGap=Bf,
Oe.clipGaps=wn;let e=Oe.paths={points:bs};e.linear=As,e.stepped=jf,e.bars=Kf,e.spline=Zf}export{cr as csvFormatRows,Oe as uPlot};
