/* Holds lit-html, (c) Google LLC, under the BSD 3-Clause licence. */
function Tt({kit:e,scenes:t,text:s}){let n=t[0],i;return{kit:()=>e,scene:()=>n,text:()=>s,send(r){if(r.do!=="chapter")return;let o=t[r.chapter]??n;n={...o,opens_at:r.at==="end"?o.reel.frames.length-1:0},i()},watch:r=>i=r}}var pt=globalThis,kt=e=>e,U=pt.trustedTypes,xt=U?U.createPolicy("lit-html",{createHTML:e=>e}):void 0,ut="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,dt="?"+A,le=`<${dt}>`,w=document,P=()=>w.createComment(""),V=e=>e===null||typeof e!="object"&&typeof e!="function",mt=Array.isArray,Ot=e=>mt(e)||typeof e?.[Symbol.iterator]=="function",ht=`[ 	
\f\r]`,H=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,wt=/-->/g,Mt=/>/g,k=RegExp(`>|${ht}(?:([^\\s"'>=/]+)(${ht}*=${ht}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),St=/'/g,Rt=/"/g,Lt=/^(?:script|style|textarea|title)$/i,ft=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=ft(1),Fe=ft(2),je=ft(3),g=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),Et=new WeakMap,x=w.createTreeWalker(w,129);function Ht(e,t){if(!mt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return xt!==void 0?xt.createHTML(t):t}var Pt=(e,t)=>{let s=e.length-1,n=[],i,r=t===2?"<svg>":t===3?"<math>":"",o=H;for(let p=0;p<s;p++){let l=e[p],h,d,u=-1,f=0;for(;f<l.length&&(o.lastIndex=f,d=o.exec(l),d!==null);)f=o.lastIndex,o===H?d[1]==="!--"?o=wt:d[1]!==void 0?o=Mt:d[2]!==void 0?(Lt.test(d[2])&&(i=RegExp("</"+d[2],"g")),o=k):d[3]!==void 0&&(o=k):o===k?d[0]===">"?(o=i??H,u=-1):d[1]===void 0?u=-2:(u=o.lastIndex-d[2].length,h=d[1],o=d[3]===void 0?k:d[3]==='"'?Rt:St):o===Rt||o===St?o=k:o===wt||o===Mt?o=H:(o=k,i=void 0);let y=o===k&&e[p+1].startsWith("/>")?" ":"";r+=o===H?l+le:u>=0?(n.push(h),l.slice(0,u)+ut+l.slice(u)+A+y):l+A+(u===-2?p:y)}return[Ht(e,r+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},I=class e{constructor({strings:t,_$litType$:s},n){let i;this.parts=[];let r=0,o=0,p=t.length-1,l=this.parts,[h,d]=Pt(t,s);if(this.el=e.createElement(h,n),x.currentNode=this.el.content,s===2||s===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(i=x.nextNode())!==null&&l.length<p;){if(i.nodeType===1){if(i.hasAttributes())for(let u of i.getAttributeNames())if(u.endsWith(ut)){let f=d[o++],y=i.getAttribute(u).split(A),q=/([.?@])?(.*)/.exec(f);l.push({type:1,index:r,name:q[2],strings:y,ctor:q[1]==="."?j:q[1]==="?"?K:q[1]==="@"?W:S}),i.removeAttribute(u)}else u.startsWith(A)&&(l.push({type:6,index:r}),i.removeAttribute(u));if(Lt.test(i.tagName)){let u=i.textContent.split(A),f=u.length-1;if(f>0){i.textContent=U?U.emptyScript:"";for(let y=0;y<f;y++)i.append(u[y],P()),x.nextNode(),l.push({type:2,index:++r});i.append(u[f],P())}}}else if(i.nodeType===8)if(i.data===dt)l.push({type:2,index:r});else{let u=-1;for(;(u=i.data.indexOf(A,u+1))!==-1;)l.push({type:7,index:r}),u+=A.length-1}r++}}static createElement(t,s){let n=w.createElement("template");return n.innerHTML=t,n}};function M(e,t,s=e,n){if(t===g)return t;let i=n!==void 0?s._$Co?.[n]:s._$Cl,r=V(t)?void 0:t._$litDirective$;return i?.constructor!==r&&(i?._$AO?.(!1),r===void 0?i=void 0:(i=new r(e),i._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=i:s._$Cl=i),i!==void 0&&(t=M(e,i._$AS(e,t.values),i,n)),t}var F=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,i=(t?.creationScope??w).importNode(s,!0);x.currentNode=i;let r=x.nextNode(),o=0,p=0,l=n[0];for(;l!==void 0;){if(o===l.index){let h;l.type===2?h=new O(r,r.nextSibling,this,t):l.type===1?h=new l.ctor(r,l.name,l.strings,this,t):l.type===6&&(h=new G(r,this,t)),this._$AV.push(h),l=n[++p]}o!==l?.index&&(r=x.nextNode(),o++)}return x.currentNode=w,i}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},O=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,n,i){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=M(this,t,s),V(t)?t===a||t==null||t===""?(this._$AH!==a&&this._$AR(),this._$AH=a):t!==this._$AH&&t!==g&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ot(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==a&&V(this._$AH)?this._$AA.nextSibling.data=t:this.T(w.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:n}=t,i=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=I.createElement(Ht(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===i)this._$AH.p(s);else{let r=new F(i,this),o=r.u(this.options);r.p(s),this.T(o),this._$AH=r}}_$AC(t){let s=Et.get(t.strings);return s===void 0&&Et.set(t.strings,s=new I(t)),s}k(t){mt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,i=0;for(let r of t)i===s.length?s.push(n=new e(this.O(P()),this.O(P()),this,this.options)):n=s[i],n._$AI(r),i++;i<s.length&&(this._$AR(n&&n._$AB.nextSibling,i),s.length=i)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let n=kt(t).nextSibling;kt(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},S=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,i,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=t,this.name=s,this._$AM=i,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=a}_$AI(t,s=this,n,i){let r=this.strings,o=!1;if(r===void 0)t=M(this,t,s,0),o=!V(t)||t!==this._$AH&&t!==g,o&&(this._$AH=t);else{let p=t,l,h;for(t=r[0],l=0;l<r.length-1;l++)h=M(this,p[n+l],s,l),h===g&&(h=this._$AH[l]),o||=!V(h)||h!==this._$AH[l],h===a?t=a:t!==a&&(t+=(h??"")+r[l+1]),this._$AH[l]=h}o&&!i&&this.j(t)}j(t){t===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},j=class extends S{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===a?void 0:t}},K=class extends S{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==a)}},W=class extends S{constructor(t,s,n,i,r){super(t,s,n,i,r),this.type=5}_$AI(t,s=this){if((t=M(this,t,s,0)??a)===g)return;let n=this._$AH,i=t===a&&n!==a||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==a&&(n===a||i);i&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},G=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){M(this,t)}},Vt={M:ut,P:A,A:dt,C:1,L:Pt,R:F,D:Ot,V:M,I:O,H:S,N:K,U:W,B:j,F:G},ce=pt.litHtmlPolyfillSupport;ce?.(I,O),(pt.litHtmlVersions??=[]).push("3.3.3");var It=(e,t,s)=>{let n=s?.renderBefore??t,i=n._$litPart$;if(i===void 0){let r=s?.renderBefore??null;n._$litPart$=i=new O(t.insertBefore(P(),r),r,void 0,s??{})}return i._$AI(e),i};function Nt(e,t){let s=e.contains(document.activeElement);t(),!(!s||e.contains(document.activeElement))&&(e.querySelector(".tt-go")??e).focus({preventScroll:!0})}function Ct(e,[t,s]){let n=[...e.querySelectorAll('.tt-piles .tt-place, .tt-in-focus .tt-layout > :is([data-side="up"], [data-side="down"]), .tt-pictured')],i=n.find(h=>h===document.activeElement);if(!i)return n[0]?.focus();let r=i.getBoundingClientRect(),o=n.map(h=>{let d=h.getBoundingClientRect(),u=(d.x-r.x)*t+(d.y-r.y)*s,f=Math.abs((d.x-r.x)*s+(d.y-r.y)*t),y=s!==0||f<r.height/2;return u>r.width/2&&y?10*u+f:1/0}),p=Math.min(...o),l=p<1/0?o.indexOf(p):n.indexOf(i)+t;n[l]?.focus()}var z=class{constructor(t,s,n){this.root=t;this.changed=s;t.addEventListener("fullscreenchange",()=>this.fill(this.isNative),{signal:n})}root;changed;get isOn(){return this.root.classList.contains("tt-full")}async enter(){try{await this.root.requestFullscreen()}catch{this.fill(!0)}}leave(){this.isNative?document.exitFullscreen():this.fill(!1)}get isNative(){return document.fullscreenElement===this.root}fill(t){this.root.classList.toggle("tt-full",t),this.changed()}};var Dt="trash-table:";var he=globalThis,Y=navigator.locks;async function qt(e,t){let s=pe(gt(e),t),n=sessionStorage.getItem(s);return(!n||!await Bt(n,t))&&(n=`${gt(e)}${Date.now()}-${Math.random().toString(36).slice(2,8)}`,await Bt(n,t)),sessionStorage.setItem(s,n),n}async function $t(e){if(!Y)return[];let t=(await Y.query()).held?.map(n=>n.name);return Ft(gt(e)).filter(n=>!t?.includes(n)).sort().reverse()}function Ut(){for(let e of Ft(Dt))localStorage.removeItem(e)}function gt(e){return`${Dt}${encodeURIComponent(e)}:`}function Ft(e){return Object.keys(localStorage).filter(t=>t.startsWith(e))}function pe(e,t){let s=he.trashTablePlaces??=new Set,n=e;for(;s.has(n);)n+="+";return s.add(n),t.addEventListener("abort",()=>s.delete(n)),n}function Bt(e,t){return Y?new Promise(s=>{let n=()=>(s(!0),t.aborted||new Promise(i=>t.addEventListener("abort",i)));Y.request(e,{signal:AbortSignal.timeout(1e3)},n).catch(()=>s(!1))}):Promise.resolve(!0)}var X=class{constructor(t,s,n,i){this.key=t;this.text=s;this.changed=n;this.inTurn(async r=>{this.slot=await qt(r,i);let o=localStorage.getItem(this.slot);o===null&&([this.inherited]=await $t(r),o=this.inherited?localStorage.getItem(this.inherited):null),!(o===null||o===s||i.aborted)&&(this.offer=o,n())})}key;text;changed;offer=null;trouble="none";slot;inherited;work=Promise.resolve();decline(){this.offer=null}keep(t){t!==this.text&&(this.text=t,this.offer=null,this.inTurn(async s=>{if(!this.slot)return;localStorage.setItem(this.slot,t),this.trouble==="new"&&this.report("none");let{inherited:n}=this;this.inherited=void 0,n&&(await $t(s)).includes(n)&&localStorage.removeItem(n)}))}forget(){this.inTurn(()=>localStorage.removeItem(this.slot??""))}forgetAll(){this.offer=null,this.inTurn(Ut)}inTurn(t){let{key:s}=this;s!==null&&(this.work=this.work.then(()=>t(s)).catch(()=>this.trouble==="none"?this.report("new"):void 0))}report(t){this.trouble=t,this.changed()}};var ue={ArrowRight:[1,0],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowUp:[0,-1]};function jt(e,t){e.root.dataset.lmSuppressShortcuts="true",e.root.addEventListener("keydown",s=>{if(s.altKey||s.ctrlKey||s.metaKey||s.key==="Tab")return;s.stopPropagation();let n=de(s,e);n&&(s.preventDefault(),e.act(n))},{signal:t})}function de(e,t){let{viewer:s}=t,n=e.target,i=t.cardsAreOut&&!s.scene.playing,r=()=>t.cardsAreOut&&s.next(),o=()=>i&&t.back(),p=i&&!n.matches("[role=button]")?void 0:n.dataset.place,l=p===void 0?void 0:()=>s.tap(p,e.repeat),h=ue[e.key];if(h)return n.matches("input, select")?void 0:i?h[0]+h[1]>0?r:o:()=>Ct(t.root,h);switch(e.key){case"PageDown":return r;case"PageUp":return o;case" ":return n.matches("button, select")?void 0:l??r;case"Enter":return l;case"Escape":return()=>{n.closest(".tt-menu")&&t.root.querySelector(".tt-teacher")?.focus(),t.menuOpen||t.fullScreen.leave(),t.menuOpen=!1}}}var Kt={duration:550,easing:"cubic-bezier(.3, .1, .2, 1)"},J=class{constructor(t){this.root=t}root;moving=[];frame=0;move(t,s){for(let n of this.moving)n.cancel();cancelAnimationFrame(this.frame),!(!t||matchMedia("(prefers-reduced-motion: reduce)").matches)&&(this.frame=requestAnimationFrame(()=>this.moving=me(this.root,t,s)))}};function me(e,t,s){let n=e.querySelector(`[data-place="${t.source}"]`),i=e.querySelector(`[data-place="${t.target}"]`),r=i?.querySelector(".tt-top");if(!n||!i||!r)return[];s??=n.getBoundingClientRect();let o=i.getBoundingClientRect(),p=s.x+s.width/2-(o.x+o.width/2),l=s.y+s.height/2-(o.y+o.height/2),h=`translate(${p}px, ${l}px) scale(${s.width/o.width})`;if(!t.turns_over)return[r.animate({transform:[h,"none"]},Kt)];let d={...Kt,duration:800,easing:"ease-in-out"},u=r.animate({transform:[h,"none","scaleX(0)","none"],offset:[0,.55,.75,1]},d),f=r.querySelector(".tt-cover")?.animate({opacity:[1,1,0,0],offset:[0,.75,.75,1]},d);return f?[u,f]:[u]}function yt(e){return 1e3+260*e.trim().split(/\s+/).length}function Wt(e){let{line:t,frame:s,scene:n}=e;if(e.hurried)return 350;let r=n.playing&&s.motion&&!n.playing.computer.includes(s.turn)?1500:yt(`${t.what} ${t.why}`);return Math.max(r,fe(t))}function fe({lights:e}){let t=Object.values(e).filter(s=>["count","tally"].includes(s.kind));return 1400+500*Math.max(0,...t.map(s=>s.beat))}var Q=class{timer;set(t,s,n){this.clear();let i=setTimeout(()=>{s.then(()=>this.timer===i&&n())},t-performance.now());this.timer=i}clear(){clearTimeout(this.timer),this.timer=void 0}};var _={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},b=e=>(...t)=>({_$litDirective$:e,values:t}),v=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,n){this._$Ct=t,this._$AM=s,this._$Ci=n}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var ge={},Z=b(class extends v{constructor(){super(...arguments),this.ot=ge}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((n,i)=>n===this.ot[i]))return g}else if(this.ot===t)return g;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});var{I:as}=Vt;var Gt=e=>e.strings===void 0;var $e={},tt=(e,t=$e)=>e._$AH=t;var et=b(class extends v{constructor(){super(...arguments),this.key=a}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(tt(e),this.key=t),s}});var R=class extends v{constructor(t){if(super(t),this.it=a,t.type!==_.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===a||t==null)return this._t=void 0,this.it=t;if(t===g)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let s=[t];return s.raw=s,this._t={_$litType$:this.constructor.resultType,strings:s,values:[]}}};R.directiveName="unsafeHTML",R.resultType=1;var gs=b(R);var N=class extends R{};N.directiveName="unsafeSVG",N.resultType=2;var zt=b(N);var ye={next:"M4 12h15M13 5l7 7-7 7",back:"M20 12H5M11 5l-7 7 7 7",down:"M12 4v15M5 13l7 7 7-7",grow:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",shrink:"M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",menu:"M4 6h16M4 12h16M4 18h16",pause:"M8 5v14M16 5v14",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",restart:"M6 5v14M18 5l-7 7 7 7",tick:"M4 13l5 5L20 7",cross:"M6 6l12 12M18 6L6 18",same:"M5 8.5h14M5 15.5h14",lock:"M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",halt:"M5 12h14",loud:"M3 9.5h3L11 5v14l-5-4.5H3zM15 9.5a4 4 0 0 1 0 5M18.5 6.5a8.5 8.5 0 0 1 0 11",quiet:"M3 9.5h3L11 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5",speak:"M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-5 4.5V16H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 10h8",bulb:"M9.5 21.5h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",undo:"M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",again:"M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",flag:"M5 21V4h14l-3.5 4.5L19 13H5",play:"M7 4l13 8-13 8z",plus:"M12 4v16M4 12h16",save:"M12 3v11M7 10l5 5 5-5M4 20h16",folder:"M3 5h6l2 3h10v11H3z"};function $(e){return c`<svg class="tt-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ye[e]} />
  </svg>`}function m(e,t,s,{icon:n,classes:i="",enabled:r=!0,pressed:o,expanded:p}={}){return c`<button
    type="button"
    class="tt-button ${i}"
    aria-label=${e.label(t)}
    aria-disabled=${r?a:"true"}
    aria-pressed=${o??a}
    aria-expanded=${p??a}
    @click=${()=>r&&e.act(s)}
  >
    ${n?$(n):a}<span class="tt-label">${e.label(t)}</span>
  </button>`}function st(e,t,s,n){return c`<button
    type="button"
    class="tt-button tt-switch"
    role="switch"
    aria-checked=${s}
    @click=${()=>e.act(n)}
  >
    <span class="tt-knob">${s?$("tick"):a}</span>${e.label(t)}
  </button>`}function Yt(e){let{viewer:t,fullScreen:s,speech:n,cardsAreOut:i}=e,{playing:r,chapters:o,chapter:p,parts:l}=t.scene;return c`<div class="tt-bar ${r?"tt-playing":""}">
    <div class="tt-side">
      ${m(e,"teacher",()=>e.menuOpen=!e.menuOpen,{icon:"menu",classes:"tt-teacher",expanded:e.menuOpen})}
      ${i?c`<span class="tt-whereabouts">
              <span>${l?.[t.part]?.name??o[p]}</span
              ><span>${e.kit.deal}</span>
            </span>`:a}
    </div>
    <div class="tt-main">
      ${i?r?be(e,r):ve(e):a}
    </div>
    <div class="tt-side">
      ${m(e,"sound",()=>e.flipSpeech(),{icon:n.on?"loud":"quiet",classes:"tt-round",pressed:n.on})}
      ${m(e,"full_screen",()=>s.isOn?s.leave():s.enter(),{icon:s.isOn?"shrink":"grow",pressed:s.isOn})}
    </div>
  </div>`}function ve(e){let{viewer:t}=e,s="tt-next";return[m(e,"back",()=>e.back(),{icon:"back",enabled:t.canGoBack}),e.autoPlay?m(e,"pause",()=>e.autoPlay=!1,{icon:"pause",classes:s}):m(e,"next",()=>t.next(),{icon:"next",classes:s,enabled:t.canGoOn})]}function be(e,t){let{viewer:s}=e,n="tt-help";return[m(e,"say_again",()=>e.sayAgain(),{icon:"speak"}),s.computerIsToShow?m(e,"hurry",()=>s.hurry(),{icon:"skip",classes:n}):m(e,"hint",()=>s.hint(),{icon:"bulb",classes:n,enabled:!t.ending}),m(e,"undo",()=>e.send({do:"undo"}),{icon:"undo",enabled:t.can_undo})]}var Ae="M9 2a2 2 0 0 1 4 0v7.2a2 2 0 0 1 3.4 1 2 2 0 0 1 3.2 1.3A1.8 1.8 0 0 1 22.5 13v4.5c0 3-1.5 4.5-2 7h-10c-1-3-3.5-4.5-7-9.5a1.9 1.9 0 0 1 3-2.2L9 15z";function T(e,t){let s=e.indexOf(t);return s<0?a:c`<svg
    class="tt-pointer"
    style="--turn: ${s}"
    viewBox="1 -1 23 27"
    aria-hidden="true"
  >
    <path d=${Ae} />
  </svg>`}var _e={twin:"same",missing:"cross",blocked:"lock",stop:"halt",target:"down"};function E(e,t,s="",n=140){return c`<svg class="tt-face ${s}" viewBox="0 0 100 ${n}" aria-hidden="true">
    <use href="#${e.prefix}${e.viewer.frame.deck??""}${t}" width="100" height="140" />
  </svg>`}function C(e,t){return c`<svg class="tt-animal" viewBox="0 0 100 100" aria-hidden="true">
    <use href="#${e.prefix}${t}" />
  </svg>`}function L(e,t,s){let{viewer:n}=e,{motion:i}=n.frame,r=i?.target===t?i:null,o=n.line.lights[t],p=n.question?.taps[t]!==void 0,l="number"in s?s.number:"",h=l&&c`<span class="tt-number" data-digits=${l.length}>${l}</span>`,d=s.face==="back",u=d||"wild"in s&&s.wild;return c`<div
    class="tt-place ${r?"tt-arriving":""}"
    data-place=${t}
    data-side=${s.face?d?"down":"up":"none"}
    data-light=${o?.kind??a}
    style="--beat: ${o?.beat??0}"
    ?data-loose=${n.isLoose(t)}
    role=${p?"button":"img"}
    tabindex=${p?0:-1}
    aria-label=${s.label}
  >
    ${r?.onto?E(e,r.onto,"tt-under"):a}
    ${s.face?c`<div class="tt-top">
            ${E(e,s.face)}${r?.turns_over?E(e,"back","tt-cover"):a}
            ${u&&n.switches.spot_numbers?h:a}
          </div>`:a}
    ${o?et(n.showing,Te(o,u||!s.face?h:"")):a}
    ${T(e.pointing,t)}
  </div>`}function Te(e,t){let s=_e[e.kind],n=e.kind!=="known"&&e.kind!=="won";return e.kind==="tally"&&(t=c`<span class="tt-number">${e.beat+1}</span>`),c`<div class="tt-light">
    ${n?t:a}${s?c`<span class="tt-badge">${$(s)}</span>`:a}
  </div>`}function Xt(e,{levels:t,picked:s}){let n=t.find(l=>l.label===e.level)??t[s],{frame:i,scene:r}=e.viewer,o=()=>{e.startSpeech(),n&&e.send(n.request)},p=l=>{e.level=l.label,e.speech.on&&e.speech.say(l.label)};return c`<div class="tt-panel">
    <div class="tt-players">
      ${e.kit.animals.map((l,h)=>c`<span class=${h===i.turn?"tt-you":""}>
            ${C(e,l)}<bdi>${r.reel.seats[h]?.name}</bdi>
          </span>`)}
    </div>
    ${t.length>1?c`<div class="tt-choices" role="group" aria-label=${e.label("levels")}>
            ${t.map(l=>B(e,{...l,pressed:l===n},()=>p(l)))}
          </div>`:a}
    <div class="tt-choices">
      ${B(e,{label:e.label("play"),icon:"play",classes:"tt-go",pointed:!0},o)}
    </div>
  </div>`}function Jt(e){let t={label:e.label("go_on"),cards:["AH","back","3S"],icon:"play",classes:"tt-go",pointed:!0},s={label:e.label("new_game"),cards:["back"],icon:"plus"};return c`<div class="tt-panel">
    <div class="tt-choices">
      ${B(e,t,()=>e.goOn())}${B(e,s,()=>e.keeper.decline())}
    </div>
  </div>`}function Qt(e,t){return c`<div class="tt-middle tt-ending">
    <div class="tt-choices">
      ${t.map((s,n)=>B(e,{...s,classes:n?"":"tt-go",pointed:!n},()=>e.send(s.request)))}
    </div>
  </div>`}function B(e,t,s){let{label:n,cards:i=[],animals:r=[],classes:o="",pressed:p,pointed:l}=t;return c`<button
    type="button"
    class="tt-pictured ${o}"
    aria-pressed=${p??a}
    @click=${d=>d.detail<2&&e.act(s)}
  >
    <span class="tt-picture" style="--cards: ${i.length}">
      ${i.map(d=>E(e,d))}
      ${r.map((d,u)=>c`${u?$("next"):a}${C(e,d)}`)}
      ${t.icon?$(t.icon):a}
    </span>
    <span>${n}</span>
    ${p?c`<span class="tt-picked">${$("tick")}</span>`:a}
    ${T(e.speech.isHeard?[]:[!0],!!l)}
  </button>`}var vt=b(class extends v{constructor(e){if(super(e),e.type!==_.PROPERTY&&e.type!==_.ATTRIBUTE&&e.type!==_.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Gt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===g||t===a)return t;let s=e.element,n=e.name;if(e.type===_.PROPERTY){if(t===s[n])return g}else if(e.type===_.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(n))return g}else if(e.type===_.ATTRIBUTE&&s.getAttribute(n)===t+"")return g;return tt(e),t}});function nt(e){let t=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:t,download:"game.trash"}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function Zt(e,t){let s=Object.assign(document.createElement("input"),{type:"file"});s.onchange=()=>{let n=s.files?.[0];if(!n)return;let i=new FileReader;i.onload=()=>e(i.result.split(",")[1]??""),i.onerror=t,i.readAsDataURL(n.slice(0,2000001))},s.click()}function te(e){let{viewer:t,kit:s,cardsAreOut:n}=e,{playing:i}=t.scene;return c`<div class="tt-menu" role="group" aria-label=${e.label("teacher")}>
    ${st(e,"spot_numbers",t.switches.spot_numbers,()=>t.flip("spot_numbers"))}
    ${n?i?we(e,i):ke(e):a}
    ${Object.keys(s.languages).length>1?Se(e):a}
    ${n&&s.offers.includes("save")?m(e,"save",()=>nt(e.host.text()),{icon:"save"}):a}
    ${s.offers.includes("open")?m(e,"open",()=>Re(e),{icon:"folder"}):a}
    ${s.key?m(e,"forget",()=>Ee(e),{icon:"cross"}):a}
    ${n?c`<span class="tt-about"><bdi>${s.title}</bdi> ${s.deal}</span>`:a}
  </div>`}function ke(e){let{viewer:t}=e,s=()=>e.send({do:"play",plays:t.frame.plays});return c`
    ${st(e,"ask_first",t.switches.ask_first,()=>t.flip("ask_first"))}
    ${st(e,"auto_play",e.autoPlay,()=>e.autoPlay=!e.autoPlay)}
    ${m(e,"next_turn",()=>t.nextTurn(),{icon:"skip",enabled:t.canGoOn})}
    ${m(e,"start_again",()=>t.show(),{icon:"restart"})} ${Me(e)}
    ${xe(e)}
    ${e.kit.offers.includes("play")?m(e,"play_from_here",s,{icon:"play"}):a}
  `}function xe(e){let{viewer:t}=e,{chapters:s,chapter:n,parts:i}=t.scene;if(!i)return bt(e,"round",s,n,o=>t.goToChapter(o));let r=i.map(o=>o.name);return bt(e,"round",r,t.part,o=>e.act(()=>t.show(i[o]?.at)))}function we(e,t){let s=n=>e.send({do:n,plays:e.viewer.frame.plays});return c`
    ${m(e,"stop",()=>s("stop"),{icon:"flag",enabled:t.can_stop})}
    ${m(e,"step_through",()=>s("step"),{icon:"back"})}
  `}function Me(e){let{viewer:t}=e,{stops:s}=t;return c`<input
    class="tt-slider"
    type="range"
    aria-label=${e.label("slider")}
    aria-valuetext=${t.frame.what}
    max=${s.length-1}
    .value=${vt(String(s.indexOf(t.cursor)))}
    @input=${n=>e.act(()=>t.show(s[n.target.valueAsNumber]))}
  />`}function Se(e){let{languages:t,language:s}=e.kit,n=Object.keys(t);return bt(e,"language",Object.values(t),n.indexOf(s),i=>e.send({do:"language",language:n[i]??s}))}function bt(e,t,s,n,i){return c`<label class="tt-choice">
    ${e.label(t)}
    <select @change=${r=>i(r.target.selectedIndex)}>
      ${s.map((r,o)=>c`<option .selected=${vt(o===n)}>${r}</option>`)}
    </select>
  </label>`}function Re(e){Zt(t=>e.send({do:"open",file:t}),()=>e.act(()=>e.notice=e.label("unreadable")))}function Ee(e){e.keeper.forgetAll(),e.notice=e.label("forgotten")}var Oe=72;function ee(e){if(e.viewer.frame.answers)return Le(e,e.viewer.frame.answers);let t=e.viewer.motion?.target.startsWith("spot")===!1;return c`<div class="tt-middle ${t?"tt-receiving":""}">
    <div class="tt-centre">
      <div class="tt-piles">${At(e,"draw")}${At(e,"trash")}</div>
      ${At(e,"hand")}${He(e)}
    </div>
  </div>`}function Le(e,t){return c`<div class="tt-middle">
    <div class="tt-centre tt-answers" role="group" aria-label=${e.label("answers")}>
      ${Object.entries(t).map(([s,n])=>L(e,s,n))}
      ${T(e.pointing,"answers")}
    </div>
  </div>`}function At(e,t){return c`<div class="tt-pile">
    ${L(e,t,e.viewer.frame[t])}
    <span class="tt-caption" aria-hidden="true">${e.label(t)}</span>
  </div>`}function He(e){let{trail:t,trail_label:s}=e.viewer.frame,n=Math.ceil(Math.sqrt(t.length/5))||1;return c`<div class="tt-trail">
    ${t.length>1?c`<div
            class="tt-links"
            role="img"
            aria-label=${s}
            style="--links: ${t.length}; --rows: ${n}; --columns: ${Math.max(4,Math.ceil(t.length/n))}"
          >
            ${t.map(i=>c`<span class="tt-link"
                  >${E(e,i,"",Oe)}${$("next")}</span
                >`)}
          </div>`:a}
  </div>`}function se(e){let{speech:t,keeper:s}=e,n=()=>m(e,"save",()=>nt(e.host.text()),{icon:"save"}),i=r=>m(e,"close",r,{icon:"cross",classes:"tt-round"});return e.waiting.isLong?it(e.label("waiting"),e.kit.offers.includes("save")?[n()]:[]):e.notice?it(e.notice,[i(()=>e.notice="")]):s.trouble==="new"?it(e.label("cannot_keep"),[n(),i(()=>s.trouble="known")]):t.on&&!t.isHeard?it(e.label("no_voice"),[i(()=>e.flipSpeech())]):a}function it(e,t){return c`<div class="tt-notice"><span role="alert">${e}</span>${t}</div>`}var ne={first_try:"tick",helped:"bulb",skipped:"halt"};function ie(e){let{viewer:t}=e,s=n=>c`<span class="tt-mark" data-mark=${n} role="img" aria-label=${e.label(n)}
      >${$(ne[n])}</span
    >`;return c`<div class="tt-panel tt-results">
    <table>
      ${t.tally.bySkill(t.scene.reel.frames).map(([n,i])=>c`<tr>
            <th scope="row">${n}</th>
            <td>${i.map(s)}</td>
            <td>${i.filter(r=>r==="first_try").length} / ${i.length}</td>
          </tr>`)}
    </table>
    <div class="tt-legend" aria-hidden="true">
      ${Object.keys(ne).map(n=>c`<span>${s(n)}${e.label(n)}</span>`)}
    </div>
    ${m(e,"next_child",()=>t.startAfresh(),{icon:"again"})}
  </div>`}function re(e){let{frame:t,scene:s,line:n,question:i,switches:r}=e.viewer,o=[...Object.keys(n.lights),...Object.keys(i?.taps??{})];return c`<div class="tt-seats" data-players=${t.seats.length} ?data-even=${t.turn<0}>
    ${t.seats.map((p,l)=>{let h=s.reel.seats[p],d=t.turn!==l&&!o.some(u=>u.startsWith(`spot:${l}:`));return Z([d?h:{},r.spot_numbers],()=>Pe(e,h,l))})}
  </div>`}function Pe(e,t,s){let{frame:n}=e.viewer,i=`seat:${s}`,r=n.turn===s,o=e.kit.animals[s];return c`<div class="tt-seat ${r?"tt-in-focus":""}">
    <div class="tt-mat" role="group" aria-label=${t.name} data-seat=${i}>
      <div class="tt-plate">
        ${o?C(e,o):a}<bdi
          >${r?n.banner:t.name}</bdi
        >
      </div>
      <div class="tt-layout">
        ${t.spots.map((p,l)=>L(e,`spot:${s}:${l+1}`,p))}
        ${t.cut?c`<div class="tt-cut">${L(e,`cut:${s}`,t.cut)}</div>`:a}
        ${T(e.pointing,i)}
      </div>
    </div>
  </div>`}var Ve=Array.from({length:28},(e,t)=>c`<i style="--at: ${t}"></i>`);function oe(e){let{kit:t,viewer:s}=e,n=()=>zt(t.faces.replaceAll("tt-face-",e.prefix));return c`<div
    class="tt-room ${s.motion?"tt-moving":""}"
    role="group"
    aria-label=${e.label("table")}
    lang=${t.language}
    dir="ltr"
  >
    <svg class="tt-symbols" aria-hidden="true">${Z([t.faces],n)}</svg>
    ${Ce(e)}${Ie(e)}${se(e)}${Yt(e)}${e.menuOpen?te(e):a}
    ${Ne(e)}
  </div>`}function Ie(e){let{viewer:t}=e;return e.keeper.offer?Jt(e):t.frame.kind==="results"?ie(e):t.scene.lobby?Xt(e,t.scene.lobby):c`${t.ending?Qt(e,t.ending.choices):ee(e)}${re(e)}`}function Ne({viewer:e}){return e.frame.kind.endsWith("_won")?et(e.showing,c`<div class="tt-confetti">${Ve}</div>`):a}function Ce({viewer:e,line:t}){return c`<div class="tt-words" role="status">
    <div class="tt-what">
      ${e.cheer?c`<span class="tt-cheer">${$("tick")}${e.cheer}</span> `:a}${t.what}
    </div>
    <div class="tt-why">${t.why}</div>
  </div>`}var rt=class{constructor(t,s,n){this.language=t;this.synthesis?.addEventListener("voiceschanged",s,{signal:n}),this.synthesis?.getVoices()}language;on=!1;finished=Promise.resolve();synthesis=globalThis.speechSynthesis;saying=null;get isHeard(){return this.on&&this.voice!==void 0}say(t){let{voice:s,synthesis:n}=this;if(this.hush(),!s||!n)return!1;let i=new SpeechSynthesisUtterance(t);return this.saying=Object.assign(i,{voice:s,lang:s.lang,rate:.9}),this.finished=new Promise(r=>{i.onend=i.onerror=()=>{this.saying===i&&(this.saying=null),r()},setTimeout(r,3*yt(t))}),n.cancel(),n.speak(i),!0}hush(){this.saying&&this.synthesis?.cancel(),this.saying=null,this.finished=Promise.resolve()}get voice(){let t=(this.synthesis?.getVoices()??[]).filter(s=>s.localService&&s.lang.split(/[-_]/)[0]===this.language());return t.find(s=>s.default)??t.find(s=>navigator.languages.includes(s.lang))??t[0]}};var ot=class{constructor(t,s){this.view=t;let{root:n}=t;n.addEventListener("click",i=>this.click(i),{signal:s}),n.addEventListener("pointerdown",i=>this.press(i),{signal:s}),n.addEventListener("pointermove",i=>this.move(i),{signal:s}),n.addEventListener("pointerup",i=>this.letGo(i),{signal:s}),n.addEventListener("pointercancel",()=>this.cancel(),{signal:s})}view;drag=null;dropped=null;endedAt=-1/0;tidy(){let t=this.dropped?.card?.getBoundingClientRect();return this.dropped&&this.putBack(this.dropped),this.dropped=null,t}cancel(){this.drag&&this.putBack(this.drag),this.drag=null}click(t){let s=t.target,{view:n}=this;t.detail>0&&!s.closest("select, input")&&n.root.focus({preventScroll:!0}),!(t.timeStamp-this.endedAt<50||!s.closest(".tt-seats, .tt-centre"))&&n.act(()=>n.viewer.tap(this.aimedAt(s),t.detail>1))}press(t){if(!t.isPrimary||t.button!==0)return;this.cancel();let s=t.target.closest("[data-loose]");if(!s?.dataset.place)return;let n=s.querySelector(".tt-top");this.drag={source:s.dataset.place,place:s,card:n,start:t,lifted:!1}}move(t){let{drag:s,view:n}=this;if(s?.start.pointerId!==t.pointerId)return;let[i,r]=[t.clientX-s.start.clientX,t.clientY-s.start.clientY];!s.lifted&&Math.hypot(i,r)<12||(s.lifted||(s.lifted=!0,n.root.setPointerCapture(t.pointerId),n.root.toggleAttribute("data-dragging",!0),s.place.toggleAttribute("data-lifted",!0)),s.card&&(s.card.style.translate=`${i}px ${r}px`))}letGo(t){let{drag:s,view:n}=this;if(s?.start.pointerId!==t.pointerId)return;if(!s.lifted){this.cancel();return}this.endedAt=t.timeStamp;let i=this.aimedAt(document.elementFromPoint(t.clientX,t.clientY)),r=s.source==="hand"||i===s.source?i:s.source;if(i===s.source||!n.viewer.question?.taps[r]){this.cancel();return}[this.dropped,this.drag]=[s,null],n.act(()=>n.viewer.tap(r))}aimedAt(t){let s=t?.closest("[data-place]")?.dataset.place??"",n=t?.closest("[data-seat]")?.dataset.seat;return this.view.viewer.question?.taps[s]?s:n??s}putBack({place:t,card:s}){s&&(s.style.translate=""),this.view.root.removeAttribute("data-dragging"),t.removeAttribute("data-lifted")}};var at=class{marks=new Map;note(t,s){this.marks.has(t)||this.marks.set(t,s)}clear(){this.marks.clear()}bySkill(t){let s=new Map;for(let[n,{question:i}]of t.entries()){let r=i?.skill;r&&s.set(r,[...s.get(r)??[],this.marks.get(n)??"skipped"])}return[...s]}};var lt=class{constructor(t,s,n){this.scene=t;this.request=n;this.switches={...s},this.open(t)}scene;request;switches;tally=new at;cursor=0;cheer="";motion=null;showing=0;hurried=!1;coaching=null;earned="";wrongTaps=0;open(t){let{earned:s}=this;[this.scene,this.earned,this.hurried]=[t,"",!1],this.show(Math.min(t.opens_at??this.cursor,this.last)),!(!t.playing||t.opens_at===null)&&(this.motion=this.frame.motion,this.cheer=s)}get frame(){return this.scene.reel.frames[this.cursor]}get line(){return this.coaching??this.frame}get part(){return(this.scene.parts??[]).filter(t=>t.at<=this.cursor).length-1}get stops(){return this.scene.reel.frames.flatMap((t,s)=>t.kind!=="ask"||this.asks?[s]:[])}get question(){let t=this.scene.reel.frames[this.asked];return t&&(t.kind!=="ask"||this.asks)?t.question:null}get hasMoreToShow(){return this.scene.playing!==void 0&&this.cursor<this.last}get computerIsToShow(){let{reel:t,playing:s}=this.scene;return t.frames.slice(this.cursor,-1).some(({turn:n})=>s?.computer.includes(n))}get ending(){return this.hasMoreToShow?null:this.scene.playing?.ending??null}get pointing(){let t=Object.values(this.line.lights).some(n=>n.kind==="target");return(this.scene.playing??this.frame.kind==="question")&&!t?this.frame.question?.point??[]:[]}isLoose(t){let{question:s}=this;return s?this.frame.hand.face?t==="hand":"move"in(s.taps[t]??{}):!1}get canGoOn(){return this.cursor!==this.stops.at(-1)||this.scene.chapter<this.scene.chapters.length-1}get canGoBack(){return this.cursor>0||this.scene.chapter>0}next(){this.goOnTo(this.stops.find(t=>t>this.cursor))}nextTurn(){let{frames:t}=this.scene.reel,s=this.stops.filter(n=>n>this.cursor);this.goOnTo(s.find(n=>t[n]?.opens_turn)??s.at(-1))}back(){let t=this.stops.filter(s=>s<this.cursor).at(-1);t!==void 0?this.show(t):this.canGoBack&&this.goToChapter(this.scene.chapter-1,"end")}goToChapter(t,s="start"){this.request({do:"chapter",chapter:t,at:s})}show(t=0){this.cursor=t,this.tally.note(t-1,"skipped"),this.cheer="",this.motion=this.coaching=null,this.wrongTaps=0,this.hurried&&=this.computerIsToShow,this.showing+=1}startAfresh(){this.tally.clear(),this.show()}repeat(){this.motion=null,this.showing+=1}hurry(){this.hurried=!0,this.next()}flip(t){this.switches[t]=!this.switches[t],this.stops.includes(this.cursor)||this.show(this.cursor-1)}tap(t,s=!1){let{question:n}=this,i=n?.taps[t];if(!n&&this.hasMoreToShow&&this.next(),!n||!i||s)return;if(this.tally.note(this.asked,"cheer"in i?"first_try":"helped"),"cheer"in i){this.answer(i);return}let r={...i.nudge,lights:{[t]:{kind:"tapped",beat:0}}};this.coach([r,...n.help],this.wrongTaps)}hint(){this.hasMoreToShow&&this.show(this.last),this.question&&this.coach([this.frame,...this.question.help],this.wrongTaps||1)}answer({cheer:t,move:s,warning:n}){this.scene.playing?n&&this.coaching!==n?(this.repeat(),this.coaching=n):s&&(this.earned=t,this.request({do:"move",move:s})):(this.goOnTo(this.asked+1),this.cheer=t)}coach(t,s){this.show(this.asked),this.coaching=t[Math.min(s,t.length-1)]??null,this.wrongTaps=s+1}get last(){return this.scene.reel.frames.length-1}get asks(){return this.switches.ask_first||this.scene.playing!==void 0}get asked(){let{frame:t,cursor:s}=this,n=this.scene.reel.frames[s+1]?.seats[0]===t.seats[0];return!t.question&&t.hand.face&&n?s+1:s}goOnTo(t){t!==void 0?(this.show(t),this.motion=this.frame.motion):this.canGoOn&&this.goToChapter(this.scene.chapter+1)}};var ct=class{constructor(t){this.changed=t}changed;isLong=!1;timer;get isOn(){return this.timer!==void 0}begin(){this.timer??=setTimeout(()=>{this.isLong=!0,this.changed()},5e3)}end(){clearTimeout(this.timer),this.timer=void 0,this.isLong=!1}};var D=class{constructor(t,s){this.host=s;let{root:n}=this,{signal:i}=this.closing,r=()=>this.draw();this.viewer=new lt(s.scene(),s.kit().switches,o=>this.send(o)),this.fullScreen=new z(n,r,i),this.speech=new rt(()=>this.kit.language,r,i),this.keeper=new X(this.kit.key,s.text(),r,i),this.touch=new ot(this,i),n.className="trash-table",n.tabIndex=-1,jt(this,i),s.watch(o=>this.act(()=>this.receive(o)),i),t.append(n),this.draw()}host;prefix=`tt${Math.random().toString(36).slice(2,10)}-`;root=document.createElement("div");viewer;fullScreen;speech;keeper;waiting=new ct(()=>this.draw());menuOpen=!1;autoPlay=!1;level="";notice="";closing=new AbortController;alarm=new Q;mover=new J(this.root);touch;silenced=!1;shown={showing:0,offer:!1,at:0};get kit(){return this.host.kit()}get cardsAreOut(){return!this.viewer.scene.lobby&&!this.keeper.offer}get line(){return this.keeper.offer?{what:this.label("kept"),why:this.label("kept_why"),lights:{}}:this.viewer.line}get pointing(){return this.speech.isHeard?[]:this.viewer.pointing}label(t){return this.kit.labels[t]??t}act(t){t(),this.draw()}send(t){t.do==="next_child"&&this.keeper.forget(),this.waiting.begin(),this.host.send({...t,scene:this.viewer.scene.id})}back(){this.autoPlay=!1,this.viewer.back()}goOn(){this.viewer.scene.lobby&&this.startSpeech(),this.send({do:"go_on",text:this.keeper.offer??""})}startSpeech(){!this.speech.on&&!this.silenced&&this.flipSpeech()}flipSpeech(){let{speech:t}=this;this.silenced=t.on,t.on=!t.on,t.on?t.say(this.spoken):t.hush()}sayAgain(){this.viewer.repeat(),this.speech.on||this.flipSpeech()}close(){this.closing.abort(),this.alarm.clear(),this.waiting.end(),this.speech.hush(),this.root.remove()}get spoken(){let{viewer:t,line:s}=this,n=this.cardsAreOut?t.ending?.invitation:"";return[t.cheer,s.what,s.why,n].filter(Boolean).join(" ")}receive(t=""){if(this.waiting.end(),this.notice=t,t)return;let s=this.host.scene();this.viewer.open(s),s.lobby||this.keeper.keep(this.host.text())}draw(){if(this.closing.signal.aborted)return;let{viewer:t,shown:s}=this,n=!!this.keeper.offer,i=s.showing!==t.showing||s.offer!==n,r=i||this.waiting.isLong?this.touch.tidy():void 0;if(this.autoPlay&&=t.canGoOn&&!t.scene.playing,Nt(this.root,()=>It(oe(this),this.root)),i&&(this.shown={showing:t.showing,offer:n,at:performance.now()},this.mover.move(t.motion,r),this.speech.on&&!t.hurried?this.speech.say(this.spoken):this.speech.hush()),this.alarm.clear(),this.cardsAreOut&&(this.autoPlay||t.hasMoreToShow)&&!this.waiting.isOn){let o=()=>this.act(()=>t.next());this.alarm.set(this.shown.at+Wt(t),this.speech.finished,o)}}};function Be(e){let t=ae(()=>e.get("_scene")),s=()=>JSON.parse(e.get("_problem"))?.[1];return{kit:ae(()=>e.get("_kit")),scene:t,text:()=>e.get("_earlier")+t().saved,send:n=>e.send(n),watch(n,i){let r={"change:_scene":()=>n(),"change:_problem":()=>n(s())};for(let[o,p]of Object.entries(r))e.on(o,p),i.addEventListener("abort",()=>e.off(o,p))}}}function ae(e){let t,s;return()=>(t!==e()&&(s=JSON.parse(t=e())),s)}var _t=document.getElementById("trash-recording");_t?.parentElement&&new D(_t.parentElement,Tt(JSON.parse(_t.textContent)));var Zn={render({model:e,el:t}){let s=new D(t,Be(e));return()=>s.close()}};export{Zn as default};
