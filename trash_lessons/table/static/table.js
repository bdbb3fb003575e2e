/* Holds lit-html, (c) Google LLC, under the BSD 3-Clause licence. */
function kt({kit:e,scenes:t,text:s}){let i=t[0],n;return{kit:()=>e,scene:()=>i,text:()=>s,send(r){if(r.do!=="chapter")return;let o=t[r.chapter]??i;i={...o,opens_at:r.at==="end"?o.reel.frames.length-1:0},n()},watch:r=>n=r}}var dt=globalThis,xt=e=>e,F=dt.trustedTypes,wt=F?F.createPolicy("lit-html",{createHTML:e=>e}):void 0,ut="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,mt="?"+A,de=`<${mt}>`,M=document,P=()=>M.createComment(""),V=e=>e===null||typeof e!="object"&&typeof e!="function",ft=Array.isArray,Ht=e=>ft(e)||typeof e?.[Symbol.iterator]=="function",pt=`[ 	
\f\r]`,L=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Mt=/-->/g,St=/>/g,x=RegExp(`>|${pt}(?:([^\\s"'>=/]+)(${pt}*=${pt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Rt=/'/g,Et=/"/g,Lt=/^(?:script|style|textarea|title)$/i,gt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=gt(1),We=gt(2),ze=gt(3),$=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),Ot=new WeakMap,w=M.createTreeWalker(M,129);function Pt(e,t){if(!ft(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return wt!==void 0?wt.createHTML(t):t}var Vt=(e,t)=>{let s=e.length-1,i=[],n,r=t===2?"<svg>":t===3?"<math>":"",o=L;for(let p=0;p<s;p++){let l=e[p],h,u,d=-1,g=0;for(;g<l.length&&(o.lastIndex=g,u=o.exec(l),u!==null);)g=o.lastIndex,o===L?u[1]==="!--"?o=Mt:u[1]!==void 0?o=St:u[2]!==void 0?(Lt.test(u[2])&&(n=RegExp("</"+u[2],"g")),o=x):u[3]!==void 0&&(o=x):o===x?u[0]===">"?(o=n??L,d=-1):u[1]===void 0?d=-2:(d=o.lastIndex-u[2].length,h=u[1],o=u[3]===void 0?x:u[3]==='"'?Et:Rt):o===Et||o===Rt?o=x:o===Mt||o===St?o=L:(o=x,n=void 0);let y=o===x&&e[p+1].startsWith("/>")?" ":"";r+=o===L?l+de:d>=0?(i.push(h),l.slice(0,d)+ut+l.slice(d)+A+y):l+A+(d===-2?p:y)}return[Pt(e,r+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},I=class e{constructor({strings:t,_$litType$:s},i){let n;this.parts=[];let r=0,o=0,p=t.length-1,l=this.parts,[h,u]=Vt(t,s);if(this.el=e.createElement(h,i),w.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(n=w.nextNode())!==null&&l.length<p;){if(n.nodeType===1){if(n.hasAttributes())for(let d of n.getAttributeNames())if(d.endsWith(ut)){let g=u[o++],y=n.getAttribute(d).split(A),U=/([.?@])?(.*)/.exec(g);l.push({type:1,index:r,name:U[2],strings:y,ctor:U[1]==="."?K:U[1]==="?"?G:U[1]==="@"?W:R}),n.removeAttribute(d)}else d.startsWith(A)&&(l.push({type:6,index:r}),n.removeAttribute(d));if(Lt.test(n.tagName)){let d=n.textContent.split(A),g=d.length-1;if(g>0){n.textContent=F?F.emptyScript:"";for(let y=0;y<g;y++)n.append(d[y],P()),w.nextNode(),l.push({type:2,index:++r});n.append(d[g],P())}}}else if(n.nodeType===8)if(n.data===mt)l.push({type:2,index:r});else{let d=-1;for(;(d=n.data.indexOf(A,d+1))!==-1;)l.push({type:7,index:r}),d+=A.length-1}r++}}static createElement(t,s){let i=M.createElement("template");return i.innerHTML=t,i}};function S(e,t,s=e,i){if(t===$)return t;let n=i!==void 0?s._$Co?.[i]:s._$Cl,r=V(t)?void 0:t._$litDirective$;return n?.constructor!==r&&(n?._$AO?.(!1),r===void 0?n=void 0:(n=new r(e),n._$AT(e,s,i)),i!==void 0?(s._$Co??=[])[i]=n:s._$Cl=n),n!==void 0&&(t=S(e,n._$AS(e,t.values),n,i)),t}var j=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:i}=this._$AD,n=(t?.creationScope??M).importNode(s,!0);w.currentNode=n;let r=w.nextNode(),o=0,p=0,l=i[0];for(;l!==void 0;){if(o===l.index){let h;l.type===2?h=new O(r,r.nextSibling,this,t):l.type===1?h=new l.ctor(r,l.name,l.strings,this,t):l.type===6&&(h=new z(r,this,t)),this._$AV.push(h),l=i[++p]}o!==l?.index&&(r=w.nextNode(),o++)}return w.currentNode=M,n}p(t){let s=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,s),s+=i.strings.length-2):i._$AI(t[s])),s++}},O=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,i,n){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=i,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=S(this,t,s),V(t)?t===a||t==null||t===""?(this._$AH!==a&&this._$AR(),this._$AH=a):t!==this._$AH&&t!==$&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ht(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==a&&V(this._$AH)?this._$AA.nextSibling.data=t:this.T(M.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:i}=t,n=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=I.createElement(Pt(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===n)this._$AH.p(s);else{let r=new j(n,this),o=r.u(this.options);r.p(s),this.T(o),this._$AH=r}}_$AC(t){let s=Ot.get(t.strings);return s===void 0&&Ot.set(t.strings,s=new I(t)),s}k(t){ft(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,i,n=0;for(let r of t)n===s.length?s.push(i=new e(this.O(P()),this.O(P()),this,this.options)):i=s[n],i._$AI(r),n++;n<s.length&&(this._$AR(i&&i._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let i=xt(t).nextSibling;xt(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},R=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,i,n,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=r,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=a}_$AI(t,s=this,i,n){let r=this.strings,o=!1;if(r===void 0)t=S(this,t,s,0),o=!V(t)||t!==this._$AH&&t!==$,o&&(this._$AH=t);else{let p=t,l,h;for(t=r[0],l=0;l<r.length-1;l++)h=S(this,p[i+l],s,l),h===$&&(h=this._$AH[l]),o||=!V(h)||h!==this._$AH[l],h===a?t=a:t!==a&&(t+=(h??"")+r[l+1]),this._$AH[l]=h}o&&!n&&this.j(t)}j(t){t===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},K=class extends R{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===a?void 0:t}},G=class extends R{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==a)}},W=class extends R{constructor(t,s,i,n,r){super(t,s,i,n,r),this.type=5}_$AI(t,s=this){if((t=S(this,t,s,0)??a)===$)return;let i=this._$AH,n=t===a&&i!==a||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,r=t!==a&&(i===a||n);n&&this.element.removeEventListener(this.name,this,i),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},z=class{constructor(t,s,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){S(this,t)}},It={M:ut,P:A,A:mt,C:1,L:Vt,R:j,D:Ht,V:S,I:O,H:R,N:G,U:W,B:K,F:z},ue=dt.litHtmlPolyfillSupport;ue?.(I,O),(dt.litHtmlVersions??=[]).push("3.3.3");var Nt=(e,t,s)=>{let i=s?.renderBefore??t,n=i._$litPart$;if(n===void 0){let r=s?.renderBefore??null;i._$litPart$=n=new O(t.insertBefore(P(),r),r,void 0,s??{})}return n._$AI(e),n};function Ct(e,t){let s=e.contains(document.activeElement);t(),!(!s||e.contains(document.activeElement))&&(e.querySelector(".tt-go")??e).focus({preventScroll:!0})}function Bt(e,[t,s]){let i=[...e.querySelectorAll('.tt-piles .tt-place, .tt-in-focus .tt-layout > :is([data-side="up"], [data-side="down"]), .tt-pictured')],n=i.find(h=>h===document.activeElement);if(!n)return i[0]?.focus();let r=n.getBoundingClientRect(),o=i.map(h=>{let u=h.getBoundingClientRect(),d=(u.x-r.x)*t+(u.y-r.y)*s,g=Math.abs((u.x-r.x)*s+(u.y-r.y)*t),y=s!==0||g<r.height/2;return d>r.width/2&&y?10*d+g:1/0}),p=Math.min(...o),l=p<1/0?o.indexOf(p):i.indexOf(n)+t;i[l]?.focus()}var Y=class{constructor(t,s,i){this.root=t;this.changed=s;t.addEventListener("fullscreenchange",()=>this.fill(this.isNative),{signal:i})}root;changed;get isOn(){return this.root.classList.contains("tt-full")}async enter(){try{await this.root.requestFullscreen()}catch{this.fill(!0)}}leave(){this.isNative?document.exitFullscreen():this.fill(!1)}get isNative(){return document.fullscreenElement===this.root}fill(t){this.root.classList.toggle("tt-full",t),this.changed()}};var qt="trash-table:";var me=globalThis,X=navigator.locks;async function Ut(e,t){let s=fe($t(e),t),i=sessionStorage.getItem(s);return(!i||!await Dt(i,t))&&(i=`${$t(e)}${Date.now()}-${Math.random().toString(36).slice(2,8)}`,await Dt(i,t)),sessionStorage.setItem(s,i),i}async function yt(e){if(!X)return[];let t=(await X.query()).held?.map(i=>i.name);return jt($t(e)).filter(i=>!t?.includes(i)).sort().reverse()}function Ft(){for(let e of jt(qt))localStorage.removeItem(e)}function $t(e){return`${qt}${encodeURIComponent(e)}:`}function jt(e){return Object.keys(localStorage).filter(t=>t.startsWith(e))}function fe(e,t){let s=me.trashTablePlaces??=new Set,i=e;for(;s.has(i);)i+="+";return s.add(i),t.addEventListener("abort",()=>s.delete(i)),i}function Dt(e,t){return X?new Promise(s=>{let i=()=>(s(!0),t.aborted||new Promise(n=>t.addEventListener("abort",n)));X.request(e,{signal:AbortSignal.timeout(1e3)},i).catch(()=>s(!1))}):Promise.resolve(!0)}var J=class{constructor(t,s,i,n){this.key=t;this.text=s;this.changed=i;this.inTurn(async r=>{this.slot=await Ut(r,n);let o=localStorage.getItem(this.slot);o===null&&([this.inherited]=await yt(r),o=this.inherited?localStorage.getItem(this.inherited):null),!(o===null||o===s||n.aborted)&&(this.offer=o,i())})}key;text;changed;offer=null;trouble="none";slot;inherited;work=Promise.resolve();decline(){this.offer=null}keep(t){t!==this.text&&(this.text=t,this.offer=null,this.inTurn(async s=>{if(!this.slot)return;localStorage.setItem(this.slot,t),this.trouble==="new"&&this.report("none");let{inherited:i}=this;this.inherited=void 0,i&&(await yt(s)).includes(i)&&localStorage.removeItem(i)}))}forget(){this.inTurn(()=>localStorage.removeItem(this.slot??""))}forgetAll(){this.offer=null,this.inTurn(Ft)}inTurn(t){let{key:s}=this;s!==null&&(this.work=this.work.then(()=>t(s)).catch(()=>this.trouble==="none"?this.report("new"):void 0))}report(t){this.trouble=t,this.changed()}};var ge={ArrowRight:[1,0],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowUp:[0,-1]};function Kt(e,t){e.root.dataset.lmSuppressShortcuts="true",e.root.addEventListener("keydown",s=>{if(s.altKey||s.ctrlKey||s.metaKey||s.key==="Tab")return;s.stopPropagation();let i=$e(s,e);i&&(s.preventDefault(),e.act(i))},{signal:t})}function $e(e,t){let{viewer:s}=t,i=e.target,n=t.cardsAreOut&&!s.scene.playing,r=()=>t.cardsAreOut&&s.next(),o=()=>n&&t.back(),p=n&&!i.matches("[role=button]")?void 0:i.dataset.place,l=p===void 0?void 0:()=>s.tap(p,e.repeat),h=ge[e.key];if(h)return i.matches("input, select")?void 0:n?h[0]+h[1]>0?r:o:()=>Bt(t.root,h);switch(e.key){case"PageDown":return r;case"PageUp":return o;case" ":return i.matches("button, select")?void 0:l??r;case"Enter":return l;case"Escape":return()=>{i.closest(".tt-menu")&&t.root.querySelector(".tt-teacher")?.focus(),t.menuOpen||t.fullScreen.leave(),t.menuOpen=!1}}}var Gt={duration:550,easing:"cubic-bezier(.3, .1, .2, 1)"},Q=class{constructor(t){this.root=t}root;moving=[];frame=0;move(t,s){for(let i of this.moving)i.cancel();cancelAnimationFrame(this.frame),!(!t||matchMedia("(prefers-reduced-motion: reduce)").matches)&&(this.frame=requestAnimationFrame(()=>this.moving=ye(this.root,t,s)))}};function ye(e,t,s){let i=e.querySelector(`[data-place="${t.source}"]`),n=e.querySelector(`[data-place="${t.target}"]`),r=n?.querySelector(".tt-top");if(!i||!n||!r)return[];s??=i.getBoundingClientRect();let o=n.getBoundingClientRect(),p=s.x+s.width/2-(o.x+o.width/2),l=s.y+s.height/2-(o.y+o.height/2),h=`translate(${p}px, ${l}px) scale(${s.width/o.width})`;if(!t.turns_over)return[r.animate({transform:[h,"none"]},Gt)];let u={...Gt,duration:800,easing:"ease-in-out"},d=r.animate({transform:[h,"none","scaleX(0)","none"],offset:[0,.55,.75,1]},u),g=r.querySelector(".tt-cover")?.animate({opacity:[1,1,0,0],offset:[0,.75,.75,1]},u);return g?[d,g]:[d]}function vt(e){return 1e3+260*e.trim().split(/\s+/).length}function Wt(e){let{line:t,frame:s,scene:i}=e;if(e.hurried)return 350;let r=i.playing&&s.motion&&!i.playing.computer.includes(s.turn)?1500:vt(`${t.what} ${t.why}`);return Math.max(r,ve(t))}function ve({lights:e}){let t=Object.values(e).filter(s=>["count","tally"].includes(s.kind));return 1400+500*Math.max(0,...t.map(s=>s.beat))}var Z=class{timer;set(t,s,i){this.clear();let n=setTimeout(()=>{s.then(()=>this.timer===n&&i())},t-performance.now());this.timer=n}clear(){clearTimeout(this.timer),this.timer=void 0}};var _={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},b=e=>(...t)=>({_$litDirective$:e,values:t}),v=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,i){this._$Ct=t,this._$AM=s,this._$Ci=i}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var be={},tt=b(class extends v{constructor(){super(...arguments),this.ot=be}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,n)=>i===this.ot[n]))return $}else if(this.ot===t)return $;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});var{I:ps}=It;var zt=e=>e.strings===void 0;var Ae={},et=(e,t=Ae)=>e._$AH=t;var st=b(class extends v{constructor(){super(...arguments),this.key=a}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(et(e),this.key=t),s}});var E=class extends v{constructor(t){if(super(t),this.it=a,t.type!==_.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===a||t==null)return this._t=void 0,this.it=t;if(t===$)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let s=[t];return s.raw=s,this._t={_$litType$:this.constructor.resultType,strings:s,values:[]}}};E.directiveName="unsafeHTML",E.resultType=1;var bs=b(E);var N=class extends E{};N.directiveName="unsafeSVG",N.resultType=2;var Yt=b(N);var _e={next:"M4 12h15M13 5l7 7-7 7",back:"M20 12H5M11 5l-7 7 7 7",down:"M12 4v15M5 13l7 7 7-7",grow:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",shrink:"M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",menu:"M4 6h16M4 12h16M4 18h16",pause:"M8 5v14M16 5v14",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",restart:"M6 5v14M18 5l-7 7 7 7",tick:"M4 13l5 5L20 7",cross:"M6 6l12 12M18 6L6 18",same:"M5 8.5h14M5 15.5h14",lock:"M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",halt:"M5 12h14",loud:"M3 9.5h3L11 5v14l-5-4.5H3zM15 9.5a4 4 0 0 1 0 5M18.5 6.5a8.5 8.5 0 0 1 0 11",quiet:"M3 9.5h3L11 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5",speak:"M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-5 4.5V16H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 10h8",bulb:"M9.5 21.5h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",undo:"M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",again:"M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",flag:"M5 21V4h14l-3.5 4.5L19 13H5",play:"M7 4l13 8-13 8z",plus:"M12 4v16M4 12h16",save:"M12 3v11M7 10l5 5 5-5M4 20h16",folder:"M3 5h6l2 3h10v11H3z"};function f(e){return c`<svg class="tt-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${_e[e]} />
  </svg>`}function m(e,t,s,{icon:i,classes:n="",enabled:r=!0,pressed:o,expanded:p}={}){return c`<button
    type="button"
    class="tt-button ${n}"
    aria-label=${e.label(t)}
    aria-disabled=${r?a:"true"}
    aria-pressed=${o??a}
    aria-expanded=${p??a}
    @click=${()=>r&&e.act(s)}
  >
    ${i?f(i):a}<span class="tt-label">${e.label(t)}</span>
  </button>`}function C(e,t,s,i){return c`<button
    type="button"
    class="tt-button tt-switch"
    role="switch"
    aria-checked=${s}
    @click=${()=>e.act(i)}
  >
    <span class="tt-knob">${s?f("tick"):a}</span>${e.label(t)}
  </button>`}function Xt(e){let{viewer:t,fullScreen:s,speech:i,cardsAreOut:n}=e,{playing:r,chapters:o,chapter:p,parts:l}=t.scene;return c`<div class="tt-bar ${r?"tt-playing":""}">
    <div class="tt-side">
      ${m(e,"teacher",()=>e.menuOpen=!e.menuOpen,{icon:"menu",classes:"tt-teacher",expanded:e.menuOpen})}
      ${n?c`<span class="tt-whereabouts">
              <span>${l?.[t.part]?.name??o[p]}</span
              ><span>${e.kit.deal}</span>
            </span>`:a}
    </div>
    <div class="tt-main">
      ${n?r?ke(e,r):Te(e):a}
    </div>
    <div class="tt-side">
      ${m(e,"sound",()=>e.flipSpeech(),{icon:i.on?"loud":"quiet",classes:"tt-round",pressed:i.on})}
      ${m(e,"full_screen",()=>s.isOn?s.leave():s.enter(),{icon:s.isOn?"shrink":"grow",pressed:s.isOn})}
    </div>
  </div>`}function Te(e){let{viewer:t}=e,s="tt-next";return[m(e,"back",()=>e.back(),{icon:"back",enabled:t.canGoBack}),e.autoPlay?m(e,"pause",()=>e.autoPlay=!1,{icon:"pause",classes:s}):m(e,"next",()=>t.next(),{icon:"next",classes:s,enabled:t.canGoOn})]}function ke(e,t){let{viewer:s}=e,i="tt-help";return[m(e,"say_again",()=>e.sayAgain(),{icon:"speak"}),s.computerIsToShow?m(e,"hurry",()=>s.hurry(),{icon:"skip",classes:i}):m(e,"hint",()=>s.hint(),{icon:"bulb",classes:i,enabled:!t.ending}),m(e,"undo",()=>e.send({do:"undo"}),{icon:"undo",enabled:t.can_undo})]}var xe="M9 2a2 2 0 0 1 4 0v7.2a2 2 0 0 1 3.4 1 2 2 0 0 1 3.2 1.3A1.8 1.8 0 0 1 22.5 13v4.5c0 3-1.5 4.5-2 7h-10c-1-3-3.5-4.5-7-9.5a1.9 1.9 0 0 1 3-2.2L9 15z";function k(e,t){let s=e.indexOf(t);return s<0?a:c`<svg
    class="tt-pointer"
    style="--turn: ${s}"
    viewBox="1 -1 23 27"
    aria-hidden="true"
  >
    <path d=${xe} />
  </svg>`}var we={twin:"same",missing:"cross",blocked:"lock",stop:"halt",target:"down"},it=72;function T(e,t,s="",i=140){return c`<svg class="tt-face ${s}" viewBox="0 0 100 ${i}" aria-hidden="true">
    <use href="#${e.prefix}${e.viewer.frame.deck??""}${t}" width="100" height="140" />
  </svg>`}function B(e,t){return c`<svg class="tt-animal" viewBox="0 0 100 100" aria-hidden="true">
    <use href="#${e.prefix}${t}" />
  </svg>`}function H(e,t,s){let{viewer:i}=e,{motion:n}=i.frame,r=n?.target===t?n:null,o=i.line.lights[t],p=i.question?.taps[t]!==void 0,l="number"in s?s.number:"",h=l&&c`<span class="tt-number" data-digits=${l.length}>${l}</span>`,u=s.face==="back",d=u||"wild"in s&&s.wild;return c`<div
    class="tt-place ${r?"tt-arriving":""}"
    data-place=${t}
    data-side=${s.face?u?"down":"up":"none"}
    data-light=${o?.kind??a}
    style="--beat: ${o?.beat??0}"
    ?data-loose=${i.isLoose(t)}
    role=${p?"button":"img"}
    tabindex=${p?0:-1}
    aria-label=${s.label}
  >
    ${r?.onto?T(e,r.onto,"tt-under"):a}
    ${s.face?c`<div class="tt-top">
            ${T(e,s.face)}${r?.turns_over?T(e,"back","tt-cover"):a}
            ${d&&i.switches.spot_numbers?h:a}
          </div>`:a}
    ${o?st(i.showing,Me(o,d||!s.face?h:"")):a}
    ${k(e.pointing,t)}
  </div>`}function Me(e,t){let s=we[e.kind],i=e.kind!=="known"&&e.kind!=="won";return e.kind==="tally"&&(t=c`<span class="tt-number">${e.beat+1}</span>`),c`<div class="tt-light">
    ${i?t:a}${s?c`<span class="tt-badge">${f(s)}</span>`:a}
  </div>`}function Jt(e,{levels:t,picked:s}){let i=t.find(l=>l.label===e.level)??t[s],{frame:n,scene:r}=e.viewer,o=()=>{e.startSpeech(),i&&e.send(i.request)},p=l=>{e.level=l.label,e.speech.on&&e.speech.say(l.label)};return c`<div class="tt-panel">
    <div class="tt-players">
      ${e.kit.animals.map((l,h)=>c`<span class=${h===n.turn?"tt-you":""}>
            ${B(e,l)}<bdi>${r.reel.seats[h]?.name}</bdi>
          </span>`)}
    </div>
    ${t.length>1?c`<div class="tt-choices" role="group" aria-label=${e.label("levels")}>
            ${t.map(l=>D(e,{...l,pressed:l===i},()=>p(l)))}
          </div>`:a}
    <div class="tt-choices">
      ${D(e,{label:e.label("play"),icon:"play",classes:"tt-go",pointed:!0},o)}
    </div>
  </div>`}function Qt(e){let t={label:e.label("go_on"),cards:["AH","back","3S"],icon:"play",classes:"tt-go",pointed:!0},s={label:e.label("new_game"),cards:["back"],icon:"plus"};return c`<div class="tt-panel">
    <div class="tt-choices">
      ${D(e,t,()=>e.goOn())}${D(e,s,()=>e.keeper.decline())}
    </div>
  </div>`}function Zt(e,t){return c`<div class="tt-middle tt-ending">
    <div class="tt-choices">
      ${t.map((s,i)=>D(e,{...s,classes:i?"":"tt-go",pointed:!i},()=>e.send(s.request)))}
    </div>
  </div>`}function D(e,t,s){let{label:i,cards:n=[],animals:r=[],classes:o="",pressed:p,pointed:l}=t;return c`<button
    type="button"
    class="tt-pictured ${o}"
    aria-pressed=${p??a}
    @click=${u=>u.detail<2&&e.act(s)}
  >
    <span class="tt-picture" style="--cards: ${n.length}">
      ${n.map(u=>T(e,u))}
      ${r.map((u,d)=>c`${d?f("next"):a}${B(e,u)}`)}
      ${t.icon?f(t.icon):a}
    </span>
    <span>${i}</span>
    ${p?c`<span class="tt-picked">${f("tick")}</span>`:a}
    ${k(e.speech.isHeard?[]:[!0],!!l)}
  </button>`}var bt=b(class extends v{constructor(e){if(super(e),e.type!==_.PROPERTY&&e.type!==_.ATTRIBUTE&&e.type!==_.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!zt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===$||t===a)return t;let s=e.element,i=e.name;if(e.type===_.PROPERTY){if(t===s[i])return $}else if(e.type===_.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(i))return $}else if(e.type===_.ATTRIBUTE&&s.getAttribute(i)===t+"")return $;return et(e),t}});function nt(e){let t=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:t,download:"game.trash"}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function te(e,t){let s=Object.assign(document.createElement("input"),{type:"file"});s.onchange=()=>{let i=s.files?.[0];if(!i)return;let n=new FileReader;n.onload=()=>e(n.result.split(",")[1]??""),n.onerror=t,n.readAsDataURL(i.slice(0,2000001))},s.click()}function ee(e){let{viewer:t,kit:s,cardsAreOut:i}=e,{playing:n}=t.scene;return c`<div class="tt-menu" role="group" aria-label=${e.label("teacher")}>
    ${C(e,"spot_numbers",t.switches.spot_numbers,()=>t.flip("spot_numbers"))}
    ${i?n?Ee(e,n):Se(e):a}
    ${i&&s.offers.includes("odds")?C(e,"odds",!!t.switches.odds,()=>t.flip("odds")):a}
    ${Object.keys(s.languages).length>1?He(e):a}
    ${i&&s.offers.includes("save")?m(e,"save",()=>nt(e.host.text()),{icon:"save"}):a}
    ${s.offers.includes("open")?m(e,"open",()=>Le(e),{icon:"folder"}):a}
    ${s.key?m(e,"forget",()=>Pe(e),{icon:"cross"}):a}
    ${i?c`<span class="tt-about"><bdi>${s.title}</bdi> ${s.deal}</span>`:a}
  </div>`}function Se(e){let{viewer:t}=e,s=()=>e.send({do:"play",plays:t.frame.plays});return c`
    ${C(e,"ask_first",t.switches.ask_first,()=>t.flip("ask_first"))}
    ${C(e,"auto_play",e.autoPlay,()=>e.autoPlay=!e.autoPlay)}
    ${m(e,"next_turn",()=>t.nextTurn(),{icon:"skip",enabled:t.canGoOn})}
    ${m(e,"start_again",()=>t.show(),{icon:"restart"})} ${Oe(e)}
    ${Re(e)}
    ${e.kit.offers.includes("play")?m(e,"play_from_here",s,{icon:"play"}):a}
  `}function Re(e){let{viewer:t}=e,{chapters:s,chapter:i,parts:n}=t.scene;if(!n)return At(e,"round",s,i,o=>t.goToChapter(o));let r=n.map(o=>o.name);return At(e,"round",r,t.part,o=>e.act(()=>t.show(n[o]?.at)))}function Ee(e,t){let s=i=>e.send({do:i,plays:e.viewer.frame.plays});return c`
    ${m(e,"stop",()=>s("stop"),{icon:"flag",enabled:t.can_stop})}
    ${m(e,"step_through",()=>s("step"),{icon:"back"})}
  `}function Oe(e){let{viewer:t}=e,{stops:s}=t;return c`<input
    class="tt-slider"
    type="range"
    aria-label=${e.label("slider")}
    aria-valuetext=${t.frame.what}
    max=${s.length-1}
    .value=${bt(String(s.indexOf(t.cursor)))}
    @input=${i=>e.act(()=>t.show(s[i.target.valueAsNumber]))}
  />`}function He(e){let{languages:t,language:s}=e.kit,i=Object.keys(t);return At(e,"language",Object.values(t),i.indexOf(s),n=>e.send({do:"language",language:i[n]??s}))}function At(e,t,s,i,n){return c`<label class="tt-choice">
    ${e.label(t)}
    <select @change=${r=>n(r.target.selectedIndex)}>
      ${s.map((r,o)=>c`<option .selected=${bt(o===i)}>${r}</option>`)}
    </select>
  </label>`}function Le(e){te(t=>e.send({do:"open",file:t}),()=>e.act(()=>e.notice=e.label("unreadable")))}function Pe(e){e.keeper.forgetAll(),e.notice=e.label("forgotten")}function se(e){if(e.viewer.frame.answers)return Ve(e,e.viewer.frame.answers);let t=e.viewer.motion?.target.startsWith("spot")===!1;return c`<div class="tt-middle ${t?"tt-receiving":""}">
    <div class="tt-centre">
      <div class="tt-piles">${_t(e,"draw")}${_t(e,"trash")}</div>
      ${_t(e,"hand")}${Ie(e)}
    </div>
  </div>`}function Ve(e,t){return c`<div class="tt-middle">
    <div class="tt-centre tt-answers" role="group" aria-label=${e.label("answers")}>
      ${Object.entries(t).map(([s,i])=>H(e,s,i))}
      ${k(e.pointing,"answers")}
    </div>
  </div>`}function _t(e,t){return c`<div class="tt-pile">
    ${H(e,t,e.viewer.frame[t])}
    <span class="tt-caption" aria-hidden="true">${e.label(t)}</span>
  </div>`}function Ie(e){let{trail:t,trail_label:s}=e.viewer.frame,i=Math.ceil(Math.sqrt(t.length/5))||1;return c`<div class="tt-trail">
    ${t.length>1?c`<div
            class="tt-links"
            role="img"
            aria-label=${s}
            style="--links: ${t.length}; --rows: ${i}; --columns: ${Math.max(4,Math.ceil(t.length/i))}"
          >
            ${t.map(n=>c`<span class="tt-link"
                  >${T(e,n,"",it)}${f("next")}</span
                >`)}
          </div>`:a}
  </div>`}function ie(e){let{speech:t,keeper:s}=e,i=()=>m(e,"save",()=>nt(e.host.text()),{icon:"save"}),n=r=>m(e,"close",r,{icon:"cross",classes:"tt-round"});return e.waiting.isLong?rt(e.label("waiting"),e.kit.offers.includes("save")?[i()]:[]):e.notice?rt(e.notice,[n(()=>e.notice="")]):s.trouble==="new"?rt(e.label("cannot_keep"),[i(),n(()=>s.trouble="known")]):t.on&&!t.isHeard?rt(e.label("no_voice"),[n(()=>e.flipSpeech())]):a}function rt(e,t){return c`<div class="tt-notice"><span role="alert">${e}</span>${t}</div>`}function re(e){let t=e.viewer.frame.odds;if(!t)return c`<div class="tt-odds"><p>${e.label("no_odds")}</p></div>`;let s=t.heaps.reduce((i,n)=>i+oe(n).length,0);return c`<div
    class="tt-odds"
    style="--flat: ${ne(s,14)}; --upright: ${ne(s,4)}; --cards: ${s}"
  >
    <p>${t.what}</p>
    <div class="tt-heaps">${t.heaps.map((i,n)=>Ne(e,i,n===0))}</div>
  </div>`}function Ne(e,t,s){let i=oe(t);return c`<div class="tt-heap">
    <span>${f(s?"tick":"cross")} ${t.label}</span>
    <div>${i.map(n=>T(e,n,"",it))}</div>
  </div>`}function oe({cards:e}){return e.flatMap(([t,s])=>Array(s).fill(t))}function ne(e,t){return Math.ceil(Math.sqrt(e/t))}var ae={first_try:"tick",helped:"bulb",skipped:"halt"};function le(e){let{viewer:t}=e,s=i=>c`<span class="tt-mark" data-mark=${i} role="img" aria-label=${e.label(i)}
      >${f(ae[i])}</span
    >`;return c`<div class="tt-panel tt-results">
    <table>
      ${t.tally.bySkill(t.scene.reel.frames).map(([i,n])=>c`<tr>
            <th scope="row">${i}</th>
            <td>${n.map(s)}</td>
            <td>${n.filter(r=>r==="first_try").length} / ${n.length}</td>
          </tr>`)}
    </table>
    <div class="tt-legend" aria-hidden="true">
      ${Object.keys(ae).map(i=>c`<span>${s(i)}${e.label(i)}</span>`)}
    </div>
    ${m(e,"next_child",()=>t.startAfresh(),{icon:"again"})}
  </div>`}function ce(e){let{frame:t,scene:s,line:i,question:n,switches:r}=e.viewer,o=[...Object.keys(i.lights),...Object.keys(n?.taps??{})];return c`<div class="tt-seats" data-players=${t.seats.length} ?data-even=${t.turn<0}>
    ${t.seats.map((p,l)=>{let h=s.reel.seats[p],u=t.turn!==l&&!o.some(d=>d.startsWith(`spot:${l}:`));return tt([u?h:{},r.spot_numbers],()=>Ce(e,h,l))})}
  </div>`}function Ce(e,t,s){let{frame:i}=e.viewer,n=`seat:${s}`,r=i.turn===s,o=e.kit.animals[s];return c`<div class="tt-seat ${r?"tt-in-focus":""}">
    <div class="tt-mat" role="group" aria-label=${t.name} data-seat=${n}>
      <div class="tt-plate">
        ${o?B(e,o):a}<bdi
          >${r?i.banner:t.name}</bdi
        >
      </div>
      <div class="tt-layout">
        ${t.spots.map((p,l)=>H(e,`spot:${s}:${l+1}`,p))}
        ${t.cut?c`<div class="tt-cut">${H(e,`cut:${s}`,t.cut)}</div>`:a}
        ${k(e.pointing,n)}
      </div>
    </div>
  </div>`}var Be=Array.from({length:28},(e,t)=>c`<i style="--at: ${t}"></i>`);function he(e){let{kit:t,viewer:s}=e,i=()=>Yt(t.faces.replaceAll("tt-face-",e.prefix));return c`<div
    class="tt-room ${s.motion?"tt-moving":""}"
    role="group"
    aria-label=${e.label("table")}
    lang=${t.language}
    dir="ltr"
  >
    <svg class="tt-symbols" aria-hidden="true">${tt([t.faces],i)}</svg>
    ${Ue(e)}${De(e)}${ie(e)}${Xt(e)}${e.menuOpen?ee(e):a}
    ${qe(e)}
  </div>`}function De(e){let{viewer:t}=e;return e.keeper.offer?Qt(e):t.frame.kind==="results"?le(e):t.scene.lobby?Jt(e,t.scene.lobby):c`${t.ending?Zt(e,t.ending.choices):se(e)}${ce(e)}${t.switches.odds?re(e):a}`}function qe({viewer:e}){return e.frame.kind.endsWith("_won")?st(e.showing,c`<div class="tt-confetti">${Be}</div>`):a}function Ue({viewer:e,line:t}){return c`<div class="tt-words" role="status">
    <div class="tt-what">
      ${e.cheer?c`<span class="tt-cheer">${f("tick")}${e.cheer}</span> `:a}${t.what}
    </div>
    <div class="tt-why">${t.why}</div>
  </div>`}var ot=class{constructor(t,s,i){this.language=t;this.synthesis?.addEventListener("voiceschanged",s,{signal:i}),this.synthesis?.getVoices()}language;on=!1;finished=Promise.resolve();synthesis=globalThis.speechSynthesis;saying=null;get isHeard(){return this.on&&this.voice!==void 0}say(t){let{voice:s,synthesis:i}=this;if(this.hush(),!s||!i)return!1;let n=new SpeechSynthesisUtterance(t);return this.saying=Object.assign(n,{voice:s,lang:s.lang,rate:.9}),this.finished=new Promise(r=>{n.onend=n.onerror=()=>{this.saying===n&&(this.saying=null),r()},setTimeout(r,3*vt(t))}),i.cancel(),i.speak(n),!0}hush(){this.saying&&this.synthesis?.cancel(),this.saying=null,this.finished=Promise.resolve()}get voice(){let t=(this.synthesis?.getVoices()??[]).filter(s=>s.localService&&s.lang.split(/[-_]/)[0]===this.language());return t.find(s=>s.default)??t.find(s=>navigator.languages.includes(s.lang))??t[0]}};var at=class{constructor(t,s){this.view=t;let{root:i}=t;i.addEventListener("click",n=>this.click(n),{signal:s}),i.addEventListener("pointerdown",n=>this.press(n),{signal:s}),i.addEventListener("pointermove",n=>this.move(n),{signal:s}),i.addEventListener("pointerup",n=>this.letGo(n),{signal:s}),i.addEventListener("pointercancel",()=>this.cancel(),{signal:s})}view;drag=null;dropped=null;endedAt=-1/0;tidy(){let t=this.dropped?.card?.getBoundingClientRect();return this.dropped&&this.putBack(this.dropped),this.dropped=null,t}cancel(){this.drag&&this.putBack(this.drag),this.drag=null}click(t){let s=t.target,{view:i}=this;t.detail>0&&!s.closest("select, input")&&i.root.focus({preventScroll:!0}),!(t.timeStamp-this.endedAt<50||!s.closest(".tt-seats, .tt-centre"))&&i.act(()=>i.viewer.tap(this.aimedAt(s),t.detail>1))}press(t){if(!t.isPrimary||t.button!==0)return;this.cancel();let s=t.target.closest("[data-loose]");if(!s?.dataset.place)return;let i=s.querySelector(".tt-top");this.drag={source:s.dataset.place,place:s,card:i,start:t,lifted:!1}}move(t){let{drag:s,view:i}=this;if(s?.start.pointerId!==t.pointerId)return;let[n,r]=[t.clientX-s.start.clientX,t.clientY-s.start.clientY];!s.lifted&&Math.hypot(n,r)<12||(s.lifted||(s.lifted=!0,i.root.setPointerCapture(t.pointerId),i.root.toggleAttribute("data-dragging",!0),s.place.toggleAttribute("data-lifted",!0)),s.card&&(s.card.style.translate=`${n}px ${r}px`))}letGo(t){let{drag:s,view:i}=this;if(s?.start.pointerId!==t.pointerId)return;if(!s.lifted){this.cancel();return}this.endedAt=t.timeStamp;let n=this.aimedAt(document.elementFromPoint(t.clientX,t.clientY)),r=s.source==="hand"||n===s.source?n:s.source;if(n===s.source||!i.viewer.question?.taps[r]){this.cancel();return}[this.dropped,this.drag]=[s,null],i.act(()=>i.viewer.tap(r))}aimedAt(t){let s=t?.closest("[data-place]")?.dataset.place??"",i=t?.closest("[data-seat]")?.dataset.seat;return this.view.viewer.question?.taps[s]?s:i??s}putBack({place:t,card:s}){s&&(s.style.translate=""),this.view.root.removeAttribute("data-dragging"),t.removeAttribute("data-lifted")}};var lt=class{marks=new Map;note(t,s){this.marks.has(t)||this.marks.set(t,s)}clear(){this.marks.clear()}bySkill(t){let s=new Map;for(let[i,{question:n}]of t.entries()){let r=n?.skill;r&&s.set(r,[...s.get(r)??[],this.marks.get(i)??"skipped"])}return[...s]}};var ct=class{constructor(t,s,i){this.scene=t;this.request=i;this.switches={...s},this.open(t)}scene;request;switches;tally=new lt;cursor=0;cheer="";motion=null;showing=0;hurried=!1;coaching=null;earned="";wrongTaps=0;open(t){let{earned:s}=this;[this.scene,this.earned,this.hurried]=[t,"",!1],this.show(Math.min(t.opens_at??this.cursor,this.last)),!(!t.playing||t.opens_at===null)&&(this.motion=this.frame.motion,this.cheer=s)}get frame(){return this.scene.reel.frames[this.cursor]}get line(){return this.coaching??this.frame}get part(){return(this.scene.parts??[]).filter(t=>t.at<=this.cursor).length-1}get stops(){return this.scene.reel.frames.flatMap((t,s)=>t.kind!=="ask"||this.asks?[s]:[])}get question(){let t=this.scene.reel.frames[this.asked];return t&&(t.kind!=="ask"||this.asks)?t.question:null}get hasMoreToShow(){return this.scene.playing!==void 0&&this.cursor<this.last}get computerIsToShow(){let{reel:t,playing:s}=this.scene;return t.frames.slice(this.cursor,-1).some(({turn:i})=>s?.computer.includes(i))}get ending(){return this.hasMoreToShow?null:this.scene.playing?.ending??null}get pointing(){let t=Object.values(this.line.lights).some(i=>i.kind==="target");return(this.scene.playing??this.frame.kind==="question")&&!t?this.frame.question?.point??[]:[]}isLoose(t){let{question:s}=this;return s?this.frame.hand.face?t==="hand":"move"in(s.taps[t]??{}):!1}get canGoOn(){return this.cursor!==this.stops.at(-1)||this.scene.chapter<this.scene.chapters.length-1}get canGoBack(){return this.cursor>0||this.scene.chapter>0}next(){this.goOnTo(this.stops.find(t=>t>this.cursor))}nextTurn(){let{frames:t}=this.scene.reel,s=this.stops.filter(i=>i>this.cursor);this.goOnTo(s.find(i=>t[i]?.opens_turn)??s.at(-1))}back(){let t=this.stops.filter(s=>s<this.cursor).at(-1);t!==void 0?this.show(t):this.canGoBack&&this.goToChapter(this.scene.chapter-1,"end")}goToChapter(t,s="start"){this.request({do:"chapter",chapter:t,at:s})}show(t=0){this.cursor=t,this.tally.note(t-1,"skipped"),this.cheer="",this.motion=this.coaching=null,this.wrongTaps=0,this.hurried&&=this.computerIsToShow,this.showing+=1}startAfresh(){this.tally.clear(),this.show()}repeat(){this.motion=null,this.showing+=1}hurry(){this.hurried=!0,this.next()}flip(t){this.switches[t]=!this.switches[t],this.stops.includes(this.cursor)||this.show(this.cursor-1)}tap(t,s=!1){let{question:i}=this,n=i?.taps[t];if(!i&&this.hasMoreToShow&&this.next(),!i||!n||s)return;if(this.tally.note(this.asked,"cheer"in n?"first_try":"helped"),"cheer"in n){this.answer(n);return}let r={...n.nudge,lights:{[t]:{kind:"tapped",beat:0}}};this.coach([r,...i.help],this.wrongTaps)}hint(){this.hasMoreToShow&&this.show(this.last),this.question&&this.coach([this.frame,...this.question.help],this.wrongTaps||1)}answer({cheer:t,move:s,warning:i}){this.scene.playing?i&&this.coaching!==i?(this.repeat(),this.coaching=i):s&&(this.earned=t,this.request({do:"move",move:s})):(this.goOnTo(this.asked+1),this.cheer=t)}coach(t,s){this.show(this.asked),this.coaching=t[Math.min(s,t.length-1)]??null,this.wrongTaps=s+1}get last(){return this.scene.reel.frames.length-1}get asks(){return this.switches.ask_first||this.scene.playing!==void 0}get asked(){let{frame:t,cursor:s}=this,i=this.scene.reel.frames[s+1]?.seats[0]===t.seats[0];return!t.question&&t.hand.face&&i?s+1:s}goOnTo(t){t!==void 0?(this.show(t),this.motion=this.frame.motion):this.canGoOn&&this.goToChapter(this.scene.chapter+1)}};var ht=class{constructor(t){this.changed=t}changed;isLong=!1;timer;get isOn(){return this.timer!==void 0}begin(){this.timer??=setTimeout(()=>{this.isLong=!0,this.changed()},5e3)}end(){clearTimeout(this.timer),this.timer=void 0,this.isLong=!1}};var q=class{constructor(t,s){this.host=s;let{root:i}=this,{signal:n}=this.closing,r=()=>this.draw();this.viewer=new ct(s.scene(),s.kit().switches,o=>this.send(o)),this.fullScreen=new Y(i,r,n),this.speech=new ot(()=>this.kit.language,r,n),this.keeper=new J(this.kit.key,s.text(),r,n),this.touch=new at(this,n),i.className="trash-table",i.tabIndex=-1,Kt(this,n),s.watch(o=>this.act(()=>this.receive(o)),n),t.append(i),this.draw()}host;prefix=`tt${Math.random().toString(36).slice(2,10)}-`;root=document.createElement("div");viewer;fullScreen;speech;keeper;waiting=new ht(()=>this.draw());menuOpen=!1;autoPlay=!1;level="";notice="";closing=new AbortController;alarm=new Z;mover=new Q(this.root);touch;silenced=!1;shown={showing:0,offer:!1,at:0};get kit(){return this.host.kit()}get cardsAreOut(){return!this.viewer.scene.lobby&&!this.keeper.offer}get line(){return this.keeper.offer?{what:this.label("kept"),why:this.label("kept_why"),lights:{}}:this.viewer.line}get pointing(){return this.speech.isHeard?[]:this.viewer.pointing}label(t){return this.kit.labels[t]??t}act(t){t(),this.draw()}send(t){t.do==="next_child"&&this.keeper.forget(),this.waiting.begin(),this.host.send({...t,scene:this.viewer.scene.id})}back(){this.autoPlay=!1,this.viewer.back()}goOn(){this.viewer.scene.lobby&&this.startSpeech(),this.send({do:"go_on",text:this.keeper.offer??""})}startSpeech(){!this.speech.on&&!this.silenced&&this.flipSpeech()}flipSpeech(){let{speech:t}=this;this.silenced=t.on,t.on=!t.on,t.on?t.say(this.spoken):t.hush()}sayAgain(){this.viewer.repeat(),this.speech.on||this.flipSpeech()}close(){this.closing.abort(),this.alarm.clear(),this.waiting.end(),this.speech.hush(),this.root.remove()}get spoken(){let{viewer:t,line:s}=this,i=this.cardsAreOut?t.ending?.invitation:"";return[t.cheer,s.what,s.why,i].filter(Boolean).join(" ")}receive(t=""){if(this.waiting.end(),this.notice=t,t)return;let s=this.host.scene();this.viewer.open(s),s.lobby||this.keeper.keep(this.host.text())}draw(){if(this.closing.signal.aborted)return;let{viewer:t,shown:s}=this,i=!!this.keeper.offer,n=s.showing!==t.showing||s.offer!==i,r=n||this.waiting.isLong?this.touch.tidy():void 0;if(this.autoPlay&&=t.canGoOn&&!t.scene.playing,Ct(this.root,()=>Nt(he(this),this.root)),n&&(this.shown={showing:t.showing,offer:i,at:performance.now()},this.mover.move(t.motion,r),this.speech.on&&!t.hurried?this.speech.say(this.spoken):this.speech.hush()),this.alarm.clear(),this.cardsAreOut&&(this.autoPlay||t.hasMoreToShow)&&!this.waiting.isOn){let o=()=>this.act(()=>t.next());this.alarm.set(this.shown.at+Wt(t),this.speech.finished,o)}}};function Fe(e){let t=pe(()=>e.get("_scene")),s=()=>JSON.parse(e.get("_problem"))?.[1];return{kit:pe(()=>e.get("_kit")),scene:t,text:()=>e.get("_earlier")+t().saved,send:i=>e.send(i),watch(i,n){let r={"change:_scene":()=>i(),"change:_problem":()=>i(s())};for(let[o,p]of Object.entries(r))e.on(o,p),n.addEventListener("abort",()=>e.off(o,p))}}}function pe(e){let t,s;return()=>(t!==e()&&(s=JSON.parse(t=e())),s)}var Tt=document.getElementById("trash-recording");Tt?.parentElement&&new q(Tt.parentElement,kt(JSON.parse(Tt.textContent)));var ln={render({model:e,el:t}){let s=new q(t,Fe(e));return()=>s.close()}};export{ln as default};
