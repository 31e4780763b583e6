pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- coins
-- walk to them all

function _init()
 x,score=8,0
 coins={40,72,104}
end

function _update()
 if (btn(⬅️)) x-=2
 if (btn(➡️)) x+=2
 x=mid(4,x,123)
 for coin in all(coins) do
  if abs(coin-x)<6 then
   del(coins,coin)
   score+=1
  end
 end
end

function _draw()
 cls(1)
 rectfill(0,80,127,127,3)
 for coin in all(coins) do
  circfill(coin,74,3,10)
 end
 circfill(x,75,4,14)
 print("coins "..score,4,4,7)
 if #coins==0 then
  print("you win!",48,40,10)
 end
end
