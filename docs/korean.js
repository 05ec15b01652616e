// mdBook knows one language for a whole book, and its search drops every letter that is not Latin.
// This marks the Korean page as Korean, and leads a search in other letters to it.

const searchBar = /** @type {HTMLInputElement} */ (document.getElementById("mdbook-searchbar"));
const koreanPage = new URL("ko.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);

if (location.pathname === koreanPage.pathname) document.documentElement.lang = "ko";

const searchNote = Object.assign(document.createElement("p"), { id: "search-note", role: "status", hidden: true });
searchNote.innerHTML = `Search finds only words in Latin letters.
  <span lang="ko">한글은 검색되지 않습니다. <a href="${koreanPage}">한국어 안내</a>를 열고 Ctrl+F로 찾아보세요.</span>`;
searchBar.form?.append(searchNote);

searchBar.addEventListener("input", () => {
  searchNote.hidden = !/(?!\p{Script=Latin})\p{Letter}/u.test(searchBar.value);
});
